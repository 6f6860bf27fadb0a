package app.wobble.scene;

import app.wobble.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a person authors, and all that a scene file holds.
 *
 * @param title any text
 * @param description any text
 * @param settings gravity, walls and the like
 * @param bodies in drawing order
 * @param obstacles in drawing order, under the bodies
 * @param links springs between bodies
 * @param meta JSON text of the user's own
 * @param schema internal: the file's {@code $schema}, kept for the user's text editor
 */
public record Scene(
        @Nullable String title,
        @Nullable String description,
        Settings settings,
        List<Body> bodies,
        List<Obstacle> obstacles,
        List<Link> links,
        @Nullable String meta,
        @Internal @Nullable String schema) {
    /** Nothing, under the default settings. */
    public static final Scene EMPTY =
            new Scene(null, null, Settings.DEFAULT, List.of(), List.of(), List.of(), null, null);

    @Internal
    public Scene {
        Objects.requireNonNull(settings, "settings");
        bodies = List.copyOf(bodies);
        obstacles = List.copyOf(obstacles);
        links = List.copyOf(links);
        Indices.checkLinks(bodies, links);
        Indices.checkMotors(bodies);
    }

    /** These bodies under the default settings, which have no walls. */
    public static Scene of(Body... bodies) {
        return EMPTY.withBodies(List.of(bodies));
    }

    /** The name of the body at this index, or one chosen for it. */
    public String nameOf(int body) {
        return Objects.requireNonNullElse(bodies.get(body).traits().name(), "body " + (body + 1));
    }

    /** With one more body, as the last. */
    public Scene plus(Body body) {
        return withBodies(Stream.concat(bodies.stream(), Stream.of(body)).toList());
    }

    /** With one more obstacle, as the last. */
    public Scene plus(Obstacle obstacle) {
        return withObstacles(
                Stream.concat(obstacles.stream(), Stream.of(obstacle)).toList());
    }

    /** With one more link, as the last. */
    public Scene plus(Link link) {
        return withLinks(Stream.concat(links.stream(), Stream.of(link)).toList());
    }

    /** This scene with another body at this index. */
    public Scene withBody(int index, Body body) {
        List<Body> changed = new ArrayList<>(bodies);
        changed.set(index, body);
        return withBodies(changed);
    }

    /** With this title, or null for none. */
    public Scene withTitle(@Nullable String title) {
        return new Scene(title, description, settings, bodies, obstacles, links, meta, schema);
    }

    /** With this description, or null for none. */
    public Scene withDescription(@Nullable String description) {
        return new Scene(title, description, settings, bodies, obstacles, links, meta, schema);
    }

    /** With these settings. */
    public Scene withSettings(Settings settings) {
        return new Scene(title, description, settings, bodies, obstacles, links, meta, schema);
    }

    /** With these walls in its settings. */
    public Scene withWalls(Walls walls) {
        return withSettings(settings.withWalls(walls));
    }

    /** With these bodies. Its links must still point to their particles, and their motors to bodies. */
    public Scene withBodies(List<Body> bodies) {
        return new Scene(title, description, settings, bodies, obstacles, links, meta, schema);
    }

    /** With these obstacles. */
    public Scene withObstacles(List<Obstacle> obstacles) {
        return new Scene(title, description, settings, bodies, obstacles, links, meta, schema);
    }

    /** With these links. */
    public Scene withLinks(List<Link> links) {
        return new Scene(title, description, settings, bodies, obstacles, links, meta, schema);
    }

    /** With this JSON text of the user's own, or null for none. Saving drops its spaces and comments. */
    public Scene withMeta(@Nullable String meta) {
        return new Scene(title, description, settings, bodies, obstacles, links, meta, schema);
    }

    @Internal
    public Scene withSchema(@Nullable String schema) {
        return new Scene(title, description, settings, bodies, obstacles, links, meta, schema);
    }
}
