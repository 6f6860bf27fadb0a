package app.wobble.instruments;

import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What is measured: some particles by their ids, so that it lasts through edits. With none it is everything. A spring or a
 * link is its two ends. Its text is a path as in a scene file, such as {@code bodies[0].particles[3]}; a plus joins several.
 */
public record Subject(Set<Long> ids) {
    public static final Subject EVERYTHING = new Subject(Set.of());

    private static final Pattern PATH =
            Pattern.compile("(bodies|links)\\[(\\d{1,9})](?:\\.(particles|springs)\\[(\\d{1,9})])?");

    public Subject {
        // One that stays fast on consecutive ids.
        ids = Collections.unmodifiableSet(new HashSet<>(ids));
    }

    /** Reads a path of a scene, or refuses it with an {@link IllegalArgumentException} that holds a clause for the user. */
    public static Subject parse(String text, Scene scene) {
        Set<Long> ids = new HashSet<>();
        for (String path : text.equals("world") ? new String[0] : text.split("\\+", -1)) {
            particlesAt(path, scene).forEach(particle -> ids.add(particle.id()));
        }
        return new Subject(ids);
    }

    public boolean has(Particle particle) {
        return ids.isEmpty() || ids.contains(particle.id());
    }

    /** The indices of the bodies that hold some of it. */
    public int[] holdersIn(Scene scene) {
        return IntStream.range(0, scene.bodies().size())
                .filter(i -> scene.bodies().get(i).particles().stream().anyMatch(this::has))
                .toArray();
    }

    /** Of its centre of mass. There is none in a frame from before its particles were made. */
    public Optional<Motion> motionIn(Frame frame) {
        return Motion.ofCentre(
                Arrays.stream(holdersIn(frame.scene()))
                        .mapToObj(frame.bodies()::get)
                        .toList(),
                this::has);
    }

    /** As {@link #parse} reads it. */
    public String pathIn(Scene scene) {
        List<String> paths = new ArrayList<>();
        for (int body : holdersIn(scene)) {
            int[] indices = indicesIn(scene.bodies().get(body));
            if (indices.length == scene.bodies().get(body).particles().size()) {
                paths.add("bodies[" + body + "]");
            } else {
                Arrays.stream(indices).forEach(i -> paths.add("bodies[" + body + "].particles[" + i + "]"));
            }
        }
        return ids.isEmpty() ? "world" : String.join("+", paths);
    }

    /** What people call it. */
    public String nameIn(Scene scene) {
        int[] bodies = holdersIn(scene);
        if (ids.isEmpty() || bodies.length == 0) {
            return "everything";
        }
        if (bodies.length > 1) {
            return ids.size() == 2
                    ? scene.nameOf(bodies[0]) + " to " + scene.nameOf(bodies[1])
                    : ids.size() + " particles";
        }
        Body body = scene.bodies().get(bodies[0]);
        int[] indices = indicesIn(body);
        String name = scene.nameOf(bodies[0]);
        if (indices.length == body.particles().size()) {
            return name;
        }
        return switch (indices.length) {
            case 1 -> name + ", particle " + indices[0];
            case 2 -> name + ", particles " + indices[0] + " and " + indices[1];
            default -> name + ", " + indices.length + " particles";
        };
    }

    /** Those of a body's particles that belong to it. */
    public int[] indicesIn(Body body) {
        return IntStream.range(0, body.particles().size())
                .filter(i -> has(body.particles().get(i)))
                .toArray();
    }

    private static List<Particle> particlesAt(String path, Scene scene) {
        Matcher parts = PATH.matcher(path);
        if (!parts.matches() || (parts.group(1).equals("links") && parts.group(3) != null)) {
            throw new IllegalArgumentException(
                    "'" + path + "' is not world, bodies[i], bodies[i].particles[k], bodies[i].springs[k] or links[k]");
        }
        if (parts.group(1).equals("links")) {
            Link link = item(scene.links(), parts.group(2), path);
            return List.of(
                    scene.bodies()
                            .get(link.bodyA())
                            .particles()
                            .get(link.spring().a()),
                    scene.bodies()
                            .get(link.bodyB())
                            .particles()
                            .get(link.spring().b()));
        }
        Body body = item(scene.bodies(), parts.group(2), path);
        if (parts.group(3) == null) {
            item(body.particles(), "0", path + ".particles[0]");
            return body.particles();
        }
        if (parts.group(3).equals("particles")) {
            return List.of(item(body.particles(), parts.group(4), path));
        }
        Spring spring = item(body.springs(), parts.group(4), path);
        return List.of(body.particles().get(spring.a()), body.particles().get(spring.b()));
    }

    private static <T> T item(List<T> list, String digits, String path) {
        if (Integer.parseInt(digits) >= list.size()) {
            throw new IllegalArgumentException("the scene has no " + path);
        }
        return list.get(Integer.parseInt(digits));
    }
}
