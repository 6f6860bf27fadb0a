package app.wobble.editor.edits;

import app.wobble.generate.Cluster;
import app.wobble.geometry.Box;
import app.wobble.geometry.ConvexHull;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns loose particles into a body with all-pairs springs and a hull. */
public final class SoftBodies {
    private SoftBodies() {}

    /** The particles rest where they are now. Springs on them stay, as links if they lead out of the new body. */
    public static Scene make(Frame frame, Set<Long> ids) {
        Scene scene = frame.scene();
        List<Particle> chosen = new ArrayList<>();
        List<Body> sources = new ArrayList<>();
        for (BodyFrame body : frame.bodies()) {
            int before = chosen.size();
            IntStream.range(0, body.body().particles().size())
                    .filter(i -> ids.contains(body.design(i).id()))
                    .forEach(i -> chosen.add(
                            body.design(i).withPosition(body.position(i)).withStart(null)));
            if (chosen.size() > before) {
                sources.add(body.body());
            }
        }
        Body source = sources.get(0);
        Body soft = soften(source.withSolid(null)
                .withRigid(null)
                .withMotor(null)
                .withSprings(List.of())
                .withCells(List.of())
                .withAllPairs(AllPairs.SPRINGS)
                .withParticles(chosen));
        Scene rest = Removal.of(scene, ids, Set.of());
        boolean whole = source.particles().stream().allMatch(particle -> ids.contains(particle.id()));
        Scene made = whole
                ? rest.plus(soft)
                : Additions.withBody(
                        rest,
                        "soft body",
                        Body.of(soft.particles())
                                .withAllPairs(AllPairs.SPRINGS)
                                .withSkin(Skin.HULL)
                                .withMaterial(soft.material()));
        // From the scene as it was, so that what directs a body stays with it.
        Scene joined = rejoined(frame, ids, made);
        return scene.withBodiesAndLinks(joined.bodies(), joined.links());
    }

    /** Particles that are as the particle tool left them become jelly, with the mass and firmness of their size. */
    private static Body soften(Body body) {
        Body soft = body.withSkin(Skin.HULL).withSmoothing(1).withRecipe(null);
        double[] shape = body.restShape();
        double area = Polygons.signedArea(Polygons.select(
                shape, ConvexHull.of(shape, IntStream.range(0, shape.length / 2).toArray())));
        boolean plain = body.material().equals(Material.DEFAULT)
                && body.particles().stream().allMatch(particle -> particle.mass() == Particle.DEFAULT_MASS);
        if (!plain || !(area > 1e-3 * Math.pow(Box.around(shape).longerSide(), 2))) {
            return soft;
        }
        Body like = Cluster.DEFAULT
                .withCount(1)
                .withRadius(Math.sqrt(area / Math.PI))
                .at(Vec2.ZERO);
        double mass = Numbers.rounded(
                like.particles().get(0).mass() / body.particles().size(), 4);
        return soft.withMaterial(like.material()).mapParticles(particle -> particle.withMass(mass));
    }

    /** Puts back the springs and links that went when the particles left their bodies. */
    private static Scene rejoined(Frame frame, Set<Long> ids, Scene made) {
        Map<Long, int[]> places = new HashMap<>();
        for (int body = 0; body < made.bodies().size(); body++) {
            List<Particle> particles = made.bodies().get(body).particles();
            for (int i = 0; i < particles.size(); i++) {
                places.put(particles.get(i).id(), new int[] {body, i});
            }
        }
        Scene scene = frame.scene();
        Stream<Link> listed = IntStream.range(0, scene.bodies().size())
                .boxed()
                .flatMap(body -> scene.bodies().get(body).springs().stream()
                        .map(spring -> Link.between(body, 0, body, 0).withSpring(spring)));
        List<Spring> springs = new ArrayList<>();
        List<Link> links = new ArrayList<>(made.links());
        Stream.concat(listed, scene.links().stream()).forEach(link -> {
            BodyFrame from = frame.bodies().get(link.bodyA());
            BodyFrame to = frame.bodies().get(link.bodyB());
            long a = from.design(link.spring().a()).id();
            long b = to.design(link.spring().b()).id();
            int[] placeA = Objects.requireNonNull(places.get(a));
            int[] placeB = Objects.requireNonNull(places.get(b));
            Spring spring = link.spring().withEnds(placeA[1], placeB[1]);
            if (ids.contains(a) && ids.contains(b)) {
                springs.add(spring.withLength(null));
            } else if (ids.contains(a) || ids.contains(b)) {
                double length = from.design(link.spring().a())
                        .position()
                        .distanceTo(to.design(link.spring().b()).position());
                links.add(link.withBodies(placeA[0], placeB[0])
                        .withSpring(spring.withLength(Objects.requireNonNullElse(spring.length(), length))));
            }
        });
        int last = made.bodies().size() - 1;
        return made.withBody(last, made.bodies().get(last).withSprings(springs)).withLinks(links);
    }
}
