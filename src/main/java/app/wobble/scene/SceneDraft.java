package app.wobble.scene;

import app.wobble.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a scene, for changing several at once. They are judged together when the scene is built. */
@Internal
public final class SceneDraft {
    public @Nullable String title;
    public @Nullable String description;
    public Settings settings;
    public List<Body> bodies;
    public List<Obstacle> obstacles;
    public List<Link> links;
    public List<Zone> zones;
    public List<Drive> drives;
    public List<Label> labels;
    public List<Slider> sliders;
    public View view;
    public @Nullable String meta;
    public @Nullable String schema;

    public SceneDraft(Scene source) {
        title = source.title();
        description = source.description();
        settings = source.settings();
        bodies = source.bodies();
        obstacles = source.obstacles();
        links = source.links();
        zones = source.zones();
        drives = source.drives();
        labels = source.labels();
        sliders = source.sliders();
        view = source.view();
        meta = source.meta();
        schema = source.schema();
    }

    /** Every index must point at something as it stands. */
    public Scene build() {
        Scene scene = unchecked();
        Indices.checkPins(scene);
        Indices.checkTargets(scene);
        return scene;
    }

    /** Without a look at what its pins, drives and sliders point to. */
    Scene unchecked() {
        return new Scene(
                title,
                description,
                settings,
                bodies,
                obstacles,
                links,
                zones,
                drives,
                labels,
                sliders,
                view,
                meta,
                schema);
    }
}
