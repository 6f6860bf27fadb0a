package app.wobble.editor.inspector;

import app.wobble.editor.Join;
import app.wobble.editor.Selection;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.PairRule;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds and changes the selected springs, whether they are listed, links, or made by an all-pairs rule. */
final class SpringEdits {
    private SpringEdits() {}

    /** Each as a link, which for a body's own spring leads from that body to itself. */
    static List<Link> chosen(Scene scene, Selection selection) {
        List<Link> chosen = new ArrayList<>();
        for (int index = 0; index < scene.bodies().size(); index++) {
            Body body = scene.bodies().get(index);
            if (selection.touches(body)) {
                int owner = index;
                Stream.concat(
                                body.springs().stream().filter(spring -> selection.has(Join.of(body, spring))),
                                madeByRule(body, selection).stream())
                        .forEach(spring -> chosen.add(new Link(owner, owner, spring, null)));
            }
        }
        scene.links().stream()
                .filter(link -> selection.has(Join.of(scene, link)))
                .forEach(chosen::add);
        return chosen;
    }

    static Scene changed(Scene scene, Selection selection, UnaryOperator<Link> edit) {
        List<Link> links = new ArrayList<>();
        scene.links().forEach(link -> links.add(selection.has(Join.of(scene, link)) ? edit.apply(link) : link));
        List<Body> bodies = new ArrayList<>();
        for (Body body : scene.bodies()) {
            bodies.add(selection.touches(body) ? changed(body, bodies.size(), selection, edit, links) : body);
        }
        return scene.withBodiesAndLinks(bodies, links);
    }

    /**
     * A spring of the rule that is changed leaves the rule and is listed, as stiff as it was.
     *
     * @param links gains the springs that come to end in another body
     */
    private static Body changed(Body body, int index, Selection selection, UnaryOperator<Link> edit, List<Link> links) {
        List<Link> edited = new ArrayList<>();
        for (Spring spring : body.springs()) {
            Link link = new Link(index, index, spring, null);
            edited.add(selection.has(Join.of(body, spring)) ? edit.apply(link) : link);
        }
        AllPairs rule = body.allPairs();
        List<Link> leaving = madeByRule(body, selection).stream()
                .map(spring -> new Link(index, index, spring, null))
                .filter(link -> !edit.apply(link).equals(link))
                .toList();
        if (rule != null && !leaving.isEmpty()) {
            double stiffness = body.material().stiffness() * PairRule.share(rule, body.restShape());
            leaving.forEach(
                    link -> edited.add(edit.apply(link.withSpring(link.spring().withStiffness(stiffness)))));
            rule = rule.withExcept(Stream.concat(
                            rule.except().stream(),
                            leaving.stream()
                                    .map(link -> new AllPairs.Pair(
                                            link.spring().a(), link.spring().b())))
                    .toList());
        }
        Predicate<Link> inside = link -> link.bodyA() == index && link.bodyB() == index;
        edited.stream().filter(inside.negate()).forEach(links::add);
        return body.withAllPairs(rule)
                .withSprings(edited.stream().filter(inside).map(Link::spring).toList());
    }

    /** The picked springs of the rule, but for pairs that also have a listed spring, which is then the one meant. */
    private static List<Spring> madeByRule(Body body, Selection selection) {
        AllPairs rule = body.allPairs();
        if (rule == null || selection.springs().isEmpty()) {
            return List.of();
        }
        Set<Join> unlisted = new HashSet<>(selection.springs());
        body.springs().forEach(spring -> unlisted.remove(Join.of(body, spring)));
        return Join.madeByRule(body, unlisted).stream()
                .map(pair -> Spring.between(pair.a(), pair.b()).withRigid(rule.rigid()))
                .toList();
    }
}
