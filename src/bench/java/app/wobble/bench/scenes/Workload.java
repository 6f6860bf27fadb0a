package app.wobble.bench.scenes;

import app.wobble.scene.Scene;
import java.util.List;

/** A scene on which the engines are compared, with how long it runs and how its outcome is judged. */
public enum Workload {
    CLUSTER("Cluster of 200, 19,900 springs", 600),
    CLOTH("Cloth, 19,800 sticks", 300),
    JELLIES("Pile of 100 jellies", 600),
    HEAP("Heap of 10,000 balls", 600),
    CLUSTERS("Pile of 150 unlike clusters", 600),
    MESHES("Pile of 60 uneven meshes", 600),
    STIRRED("Stirred heap of 3,000 unlike balls", 600);

    public final String title;
    public final int frames;

    Workload(String title, int frames) {
        this.title = title;
        this.frames = frames;
    }

    public Scene scene() {
        return switch (this) {
            case CLUSTER -> Scenes.cluster(200);
            case CLOTH -> Scenes.cloth();
            case JELLIES -> Scenes.jellies(10);
            case HEAP -> Scenes.balls(10_000);
            case CLUSTERS -> Piles.clusters(15);
            case MESHES -> Piles.meshes();
            case STIRRED -> Piles.stirred();
        };
    }

    /** Judges the poses of a run's last second, oldest first. A pose is every particle, as x, y pairs in metres. */
    public String quality(List<double[]> poses) {
        double[] last = poses.get(poses.size() - 1);
        if (!Quality.isSane(last)) {
            return "blew up";
        }
        Scene scene = scene();
        int escaped = Quality.escaped(scene.settings().walls(), last);
        String measure = switch (this) {
            case CLUSTER -> Quality.distortion(scene.bodies().get(0), last);
            case CLOTH -> Quality.sag(scene.bodies().get(0), poses);
            case JELLIES, CLUSTERS, MESHES -> Quality.tangles(scene.bodies(), last);
            case HEAP -> Quality.overlap(scene.bodies(), last);
            case STIRRED -> Quality.overlap(scene.bodies(), last) + ", " + Quality.tangles(scene.bodies(), last);
        };
        return escaped == 0 ? measure : measure + ", " + escaped + " beyond the walls";
    }
}
