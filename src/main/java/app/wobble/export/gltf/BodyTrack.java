package app.wobble.export.gltf;

import app.wobble.geometry.Vec2;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Topology;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** One body through all the frames of a file. glTF cannot change triangles, so it has its most torn structure throughout. */
final class BodyTrack {
    final String name;
    final int color;

    /** The first frame with its most particles. */
    BodyFrame torn;

    /** By the index of a frame in which it is seen. */
    private final NavigableMap<Integer, BodyFrame> poses = new TreeMap<>();

    /** For each earlier structure, the particle of that which each of the last was then part of. */
    private final Map<Topology, int[]> ancestors = new HashMap<>();

    BodyTrack(String name, int color, BodyFrame first) {
        this.name = name;
        this.color = color;
        torn = first;
    }

    void add(int frame, BodyFrame pose) {
        poses.put(frame, pose);
        torn = pose.particleCount() > torn.particleCount() || isThinner(pose) ? pose : torn;
    }

    boolean isSeenIn(int frame) {
        return poses.containsKey(frame);
    }

    /** Where a particle is in a frame. While the body is not seen, it waits where it was last, or will be first. */
    Vec2 position(int frame, int particle) {
        BodyFrame pose = Objects.requireNonNullElse(poses.floorEntry(frame), poses.firstEntry())
                .getValue();
        return pose.position(ancestors.computeIfAbsent(pose.topology(), this::ancestorsIn)[particle]);
    }

    /** Whether it is drawn as lines, of which some break. */
    boolean losesLines() {
        return torn.topology().shells().isEmpty()
                && poses.values().stream().anyMatch(pose -> bondsOf(pose.topology()) > bondsOf(torn.topology()));
    }

    /** A rope or a net tears by losing strands. */
    private boolean isThinner(BodyFrame pose) {
        return pose.particleCount() == torn.particleCount() && bondsOf(pose.topology()) < bondsOf(torn.topology());
    }

    private static int bondsOf(Topology topology) {
        return topology.springs().length + topology.sticks().length;
    }

    /** A cell keeps its place in the list through a tear, so its corners tell which particle was split from which. */
    private int[] ancestorsIn(Topology earlier) {
        Topology last = torn.topology();
        int count = earlier.origins().length;
        int[] found = IntStream.range(0, last.origins().length)
                .map(i -> i < count ? i : Math.min(last.origins()[i], count - 1))
                .toArray();
        for (int corner = 0; corner < last.cells().length && earlier.cells().length == last.cells().length; corner++) {
            found[last.cells()[corner]] = earlier.cells()[corner];
        }
        return found;
    }
}
