package app.wobble.export.gltf;

import app.wobble.export.encode.Cut;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.io.files.Refusal;
import app.wobble.render.Facets;
import app.wobble.render.Palette;
import app.wobble.render.surface.Texture;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.DirectionFrame;
import app.wobble.scene.frame.Frame;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Writes clips as one binary glTF file, in metres. Each body is a skinned mesh with a joint for each particle, as a morph
 * target for each frame would soon pass what a phone can hold. Each obstacle is a mesh that moves as one.
 */
public final class GltfWriter {
    /** m from one thing to the next in front, so that they are drawn in their order. */
    private static final double LAYER = 0.001;

    /** Each is a node with an animation of its own. */
    private static final int MOST_JOINTS = 20_000;

    /** They are all held in memory. */
    private static final long MOST_POSITIONS = 5_000_000;

    private final List<Cut> cuts;
    private final boolean inPlace;
    private final GlbFile file = new GlbFile();
    private final List<Integer> roots = new ArrayList<>();
    private final List<Frame> frames = new ArrayList<>();

    /** m for each frame, by which all is moved back. */
    private final List<Vec2> travels = new ArrayList<>();

    private final Map<Long, BodyTrack> bodies = new LinkedHashMap<>();
    private final Materials materials = new Materials(file);
    private final Animations animations;

    /** With {@code inPlace}, the body that the scene's view follows stays where it starts. */
    public GltfWriter(List<Cut> cuts, int fps, boolean inPlace) {
        this.cuts = cuts;
        animations = new Animations(file, cuts, fps);
        this.inPlace = inPlace;
    }

    public void write(IntFunction<Frame> source, OutputStream out) throws IOException {
        gather(source);
        Scene scene = frames.get(0).scene();
        IntStream.range(0, scene.obstacles().size())
                .filter(i -> !scene.obstacles().get(i).traits().hidden())
                .forEach(this::addObstacle);
        bodies.values().forEach(this::addBody);
        if (roots.isEmpty()) {
            throw new Refusal("there is no body or obstacle to be seen in the clip");
        }
        animations.finish();
        file.add("scenes", Map.of("nodes", roots));
        file.write(
                Map.of(
                        "asset",
                        Map.of("version", "2.0", "generator", "Wobble", "extras", Map.of("note", note())),
                        "scene",
                        0,
                        "extensionsUsed",
                        List.of("KHR_materials_unlit")),
                out);
    }

    /** What was left out, as a sentence; or empty. It is known once the file has been written. */
    public String note() {
        Scene scene = frames.get(0).scene();
        Map<String, Boolean> left = new LinkedHashMap<>();
        left.put(
                "the curve and width of outlines",
                bodies.values().stream()
                        .anyMatch(body -> !body.torn.topology().shells().isEmpty()));
        left.put("strands that break during the clip", bodies.values().stream().anyMatch(BodyTrack::losesLines));
        left.put(
                "links",
                scene.links().stream()
                        .anyMatch(link -> !scene.bodies()
                                        .get(link.bodyA())
                                        .traits()
                                        .hidden()
                                && !scene.bodies().get(link.bodyB()).traits().hidden()));
        left.put(
                "zones and water",
                scene.zones().stream().anyMatch(zone -> !zone.traits().hidden()));
        left.put("labels", !scene.labels().isEmpty());
        left.put("walls", !scene.settings().walls().equals(Walls.NONE));
        left.values().removeIf(lacks -> !lacks);
        return left.isEmpty() ? "" : "Left out of the glTF file: " + String.join("; ", left.keySet()) + ".";
    }

    private void gather(IntFunction<Frame> source) throws Refusal {
        int count = cuts.stream().mapToInt(Cut::count).sum();
        for (int index = 0; index < count; index++) {
            Frame frame = source.apply(index);
            frames.add(frame);
            travels.add(inPlace ? frame.travelOf(frame.scene().view().follow()) : Vec2.ZERO);
            for (DirectionFrame.Copy copy : frame.bodiesAndCopies()) {
                BodyFrame body = copy.body();
                if (body.present() && !body.body().traits().hidden() && body.particleCount() > 0) {
                    bodies.computeIfAbsent(
                                    body.body().id(),
                                    id -> new BodyTrack(
                                            copy.nameIn(frame.scene()), Palette.colorOf(body.body(), copy.of()), body))
                            .add(index, body);
                }
            }
            long joints = bodies.values().stream()
                    .mapToLong(body -> body.torn.particleCount())
                    .sum();
            if (joints > MOST_JOINTS) {
                throw new Refusal("it is past the limit of 20,000 particles for a glTF file; leave some bodies out");
            }
            if (Math.max(
                                    joints,
                                    frame.presentBodies()
                                            .mapToLong(BodyFrame::particleCount)
                                            .sum())
                            * count
                    > MOST_POSITIONS) {
                throw new Refusal(
                        "its frames times its particles are past the limit of 5,000,000; make it shorter, or lower the frame rate");
            }
        }
    }

    private void addObstacle(int index) {
        Obstacle obstacle = frames.get(0).scene().obstacles().get(index);
        Geometry geometry = Geometry.of(obstacle.shape());
        Vec2 pivot = obstacle.shape().pivot();
        IntFunction<Placement> placed = frame -> {
            int at = frames.get(frame).scene().obstacles().stream()
                    .map(Obstacle::id)
                    .toList()
                    .indexOf(obstacle.id());
            return at < 0
                    ? frames.get(0).obstacles().get(index)
                    : frames.get(frame).obstacles().get(at);
        };
        double z = LAYER * (index - frames.get(0).obstacles().size());
        IntFunction<List<Double>> translation =
                frame -> inSpace(placed.apply(frame).to(), frame, z);
        IntFunction<List<Double>> rotation = frame -> {
            Vec2 half = Vec2.polar(1, placed.apply(frame).angle() / 2);
            return List.of(0.0, 0.0, half.y(), half.x());
        };
        int position = file.floats(
                geometry.positions(i -> obstacle.shape().points().get(i).minus(pivot), 0), 3, GlbFile.VERTICES);
        int node = file.add(
                "nodes",
                Map.of(
                        "name",
                        obstacle.nameAt(index),
                        "mesh",
                        addMesh(geometry, Map.of("POSITION", position), materials.add(Palette.colorOf(obstacle), null)),
                        "translation",
                        translation.apply(0),
                        "rotation",
                        rotation.apply(0)));
        roots.add(node);
        animations.animateIfChanging(node, "translation", translation);
        animations.animateIfChanging(node, "rotation", rotation);
    }

    private void addBody(BodyTrack body) {
        double z = LAYER * List.copyOf(bodies.values()).indexOf(body);
        List<Integer> joints = new ArrayList<>();
        DoubleStream.Builder unbind = DoubleStream.builder();
        for (int i = 0; i < body.torn.particleCount(); i++) {
            int particle = i;
            IntFunction<List<Double>> translation = frame -> inSpace(body.position(frame, particle), frame, z);
            List<Double> bound = translation.apply(0);
            joints.add(file.add("nodes", Map.of("name", body.name + " " + i, "translation", bound)));
            animations.animate(joints.get(i), "translation", translation);
            DoubleStream.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -bound.get(0), -bound.get(1), -z, 1)
                    .forEach(unbind);
        }
        // A body that is not in the world shrinks to nothing.
        IntFunction<List<Double>> scale = frame -> Collections.nCopies(3, body.isSeenIn(frame) ? 1.0 : 0.0);
        int skeleton = file.add("nodes", Map.of("name", body.name + " joints", "children", joints));
        animations.animateIfChanging(skeleton, "scale", scale);
        int skin = file.add(
                "skins",
                Map.of(
                        "joints",
                        joints,
                        "inverseBindMatrices",
                        file.floats(unbind.build().toArray(), 16, GlbFile.OTHER)));
        roots.add(skeleton);
        roots.add(file.add("nodes", Map.of("name", body.name, "mesh", addSkinnedMesh(body, z), "skin", skin)));
    }

    private int addSkinnedMesh(BodyTrack body, double z) {
        Geometry geometry = Geometry.of(body.torn);
        int[] joints = geometry.points.toArray();
        Map<String, Object> attributes = new HashMap<>(Map.of(
                "POSITION",
                        file.floats(
                                geometry.positions(i -> body.position(0, i).minus(travels.get(0)), z),
                                3,
                                GlbFile.VERTICES),
                "JOINTS_0", file.joints(joints),
                "WEIGHTS_0",
                        file.floats(
                                IntStream.range(0, 4 * joints.length)
                                        .mapToDouble(i -> i % 4 == 0 ? 1 : 0)
                                        .toArray(),
                                4,
                                GlbFile.VERTICES)));
        String image = body.torn.topology().shells().isEmpty()
                ? null
                : Facets.imageOf(body.torn)
                        .filter(url -> Texture.of(url).isPresent())
                        .orElse(null);
        if (image != null) {
            attributes.put(
                    "TEXCOORD_0",
                    file.floats(
                            Polygons.select(body.torn.topology().textureCoordinates(body.torn.body()), joints),
                            2,
                            GlbFile.VERTICES));
        }
        return addMesh(geometry, attributes, materials.add(body.color, image));
    }

    private int addMesh(Geometry geometry, Map<String, Object> attributes, int material) {
        return file.add(
                "meshes",
                Map.of(
                        "primitives",
                        List.of(Map.of(
                                "attributes",
                                attributes,
                                "indices",
                                file.indices(geometry.corners.toArray()),
                                "material",
                                material))));
    }

    private List<Double> inSpace(Vec2 point, int frame, double z) {
        return List.of(
                point.x() - travels.get(frame).x(),
                point.y() - travels.get(frame).y(),
                z);
    }
}
