package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Section;
import app.wobble.editor.objects.RolledSelection;
import java.util.List;

/** Every field of a scene, with the everyday ones first. */
public final class Inspector {
    private Inspector() {}

    /** In the order that they are shown. Springs and particles lead if they were picked, and else are folded away. */
    public static List<Section> sections(Editor editor) {
        RolledSelection.keep(editor);
        ObstacleControls obstacles = new ObstacleControls(editor);
        SpringControls springs = new SpringControls(editor);
        ParticleControls particles = new ParticleControls(editor);
        BodyControls bodies = new BodyControls(editor);
        StructureControls structure = new StructureControls(bodies);
        TurningControls turning = new TurningControls(editor, bodies);
        WorldControls world = new WorldControls(editor);
        return List.of(
                obstacles.motion(),
                obstacles.circle(),
                obstacles.corners().folded(),
                turning.hinge().onlyWhen(springs::arePicked),
                springs.section().onlyWhen(springs::lead),
                springs.ends().folded(),
                particles.section().onlyWhen(particles::arePicked),
                bodies.material(),
                turning.motor(),
                turning.hinge().onlyWhen(() -> !springs.arePicked()),
                world.world(),
                new ClusterControls(editor).section(),
                springs.section().onlyWhen(() -> !springs.lead()).folded(),
                // After the springs: it appears with the first muscle, and must not push that slider away.
                world.wave(),
                TraitControls.section(editor).folded(),
                turning.rigid().folded(),
                bodies.behaviour().folded(),
                bodies.skin().folded(),
                particles.section().onlyWhen(() -> !particles.arePicked()).folded(),
                structure.structure().folded(),
                structure.rule().folded(),
                structure.image().folded(),
                world.room().folded(),
                world.about().folded());
    }
}
