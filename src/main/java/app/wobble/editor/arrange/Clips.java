package app.wobble.editor.arrange;

import app.wobble.editor.Selection;
import app.wobble.editor.edits.Additions;
import app.wobble.editor.edits.Hinges;
import app.wobble.editor.edits.Poses;
import app.wobble.editor.edits.Removal;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.Body;
import app.wobble.scene.Merging;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.SceneDraft;
import app.wobble.scene.Settings;
import app.wobble.scene.Traits;
import app.wobble.scene.View;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Takes a scene out of part of another, and puts one into another. */
final class Clips {
    private Clips() {}

    /** The selected things as they are seen, with the links among them, their labels, and what directs them. */
    static Scene of(Frame frame, Selection selection) {
        Scene posed = frame.scene()
                .withBodies(IntStream.range(0, frame.bodies().size())
                        .mapToObj(i -> copied(frame.bodies().get(i), i, selection))
                        .toList());
        Set<Long> scenery = new HashSet<>(selection.scenery());
        posed.labels().stream()
                .filter(label ->
                        label.body() != null && selection.touches(posed.bodies().get(label.body())))
                .forEach(label -> scenery.add(label.id()));
        Scene part = Removal.allBut(
                Hinges.withStopsKept(frame.scene(), posed)
                        .withLabels(posed.labels().stream()
                                .map(label -> label.withPosition(frame.placeOf(label)))
                                .toList()),
                selection.particlesAndEnds(),
                scenery);
        SceneDraft clip = new SceneDraft(Merging.withWorldUndirected(part));
        clip.title = null;
        clip.description = null;
        clip.meta = null;
        clip.schema = null;
        clip.settings = Settings.DEFAULT;
        clip.view = View.NONE;
        return clip.build();
    }

    /** The scene with the clip's contents on top, moved by an offset in metres and renamed where a name is taken. */
    static Scene added(Scene scene, Scene clip, Vec2 offset) {
        SceneDraft renamed = new SceneDraft(clip);
        renamed.bodies = renamed(scene.bodies(), clip.bodies(), Body::traits, Body::withTraits);
        renamed.obstacles = renamed(scene.obstacles(), clip.obstacles(), Obstacle::traits, Obstacle::withTraits);
        renamed.zones = renamed(scene.zones(), clip.zones(), Zone::traits, Zone::withTraits);
        return Merging.appended(scene, renamed.build(), offset);
    }

    private static <T> List<T> renamed(
            List<T> there, List<T> added, Function<T, Traits> traits, BiFunction<T, Traits, T> rename) {
        List<T> all = new ArrayList<>(there);
        added.forEach(thing -> all.add(rename.apply(
                thing, Additions.distinct(traits.apply(thing), all.stream().map(traits)))));
        return all.subList(there.size(), all.size());
    }

    /** An automatic colour goes by a body's index, which the copy will not share. A torn body is copied whole. */
    private static Body copied(BodyFrame running, int index, Selection selection) {
        Body body = running.body();
        return selection.touches(body)
                ? (Poses.isTorn(running) ? body : Poses.kept(running)).withColor(new Rgba(Palette.colorOf(body, index)))
                : body;
    }
}
