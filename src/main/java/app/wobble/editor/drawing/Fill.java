package app.wobble.editor.drawing;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.edits.Poses;
import app.wobble.generate.Jelly;
import app.wobble.geometry.mesh.Infill;
import app.wobble.geometry.mesh.TriangleMesh;
import app.wobble.geometry.mesh.TriangleMesh.Edge;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a frame of springs into a filled body. Its particles, springs, pins and links stay. */
public final class Fill {
    private Fill() {}

    /** Fills the selected bodies, or with nothing selected the last one that is a closed frame without a skin. */
    public static void selection(Editor editor) {
        editor.edit("Fill", scene -> filled(editor.frame(), editor.selection()));
    }

    private static Scene filled(Frame frame, Selection selection) {
        Scene scene = frame.scene();
        int filled = 0;
        for (int index = scene.bodies().size() - 1; index >= 0 && !(selection.isEmpty() && filled > 0); index--) {
            Body body = scene.bodies().get(index);
            boolean meant = selection.isEmpty()
                    ? isOpenwork(body)
                            && !body.traits().locked()
                            && !body.traits().hidden()
                    : selection.touches(body);
            if (meant && body.cells().isEmpty()) {
                TriangleMesh mesh = Infill.of(
                        body.particles().stream().map(Particle::position).toList(), bars(body));
                if (!mesh.triangles().isEmpty()) {
                    scene = scene.withBody(
                            index, solid(Poses.kept(frame.bodies().get(index)), mesh));
                    filled++;
                }
            }
        }
        if (filled == 0) {
            throw new IllegalArgumentException(
                    whyNot(scene.bodies().stream().filter(selection::touches).toList()));
        }
        return scene;
    }

    private static boolean isOpenwork(Body body) {
        return body.skin() == Skin.NONE || body.skin() == Skin.SPRINGS;
    }

    private static String whyNot(List<Body> chosen) {
        return !chosen.isEmpty()
                        && chosen.stream().noneMatch(body -> body.cells().isEmpty())
                ? "what is selected is filled already"
                : "it takes a closed loop of springs within one body. Place particles with P and join them with S";
    }

    private static Body solid(Body frame, TriangleMesh mesh) {
        Body jelly = Jelly.of(mesh);
        List<Particle> own = frame.particles();
        // What is as the particle tool left it becomes jelly. Masses and a material that were chosen stay.
        boolean plain = frame.material().equals(Material.DEFAULT)
                && own.stream().allMatch(particle -> particle.mass() == Particle.DEFAULT_MASS);
        double meanMass = own.stream().mapToDouble(Particle::mass).average().orElseThrow();
        double radius = own.stream().mapToDouble(Particle::radius).min().orElseThrow();
        List<Particle> particles = new ArrayList<>();
        IntStream.range(0, own.size())
                .forEach(i -> particles.add(
                        plain ? own.get(i).withMass(jelly.particles().get(i).mass()) : own.get(i)));
        jelly.particles().stream()
                .skip(own.size())
                .map(added -> added.withRadius(radius).withMass(plain ? added.mass() : meanMass))
                .map(Warp.toStart(frame)::posed)
                .forEach(particles::add);
        Set<Edge> joined = Set.copyOf(bars(frame));
        Stream<Spring> braces =
                jelly.springs().stream().filter(spring -> !joined.contains(Edge.between(spring.a(), spring.b())));
        return frame.withParticles(particles)
                .withSprings(Stream.concat(frame.springs().stream(), braces).toList())
                .withCells(jelly.cells())
                .withSkin(Skin.CELLS)
                .withMaterial(plain ? jelly.material() : frame.material())
                .withRecipe(null);
    }

    private static List<Edge> bars(Body body) {
        return body.springs().stream()
                .map(spring -> Edge.between(spring.a(), spring.b()))
                .toList();
    }
}
