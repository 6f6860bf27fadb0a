package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Section;
import app.wobble.editor.objects.RolledSelection;
import app.wobble.scene.Property;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Every field of a scene, with the everyday ones first. */
public final class Inspector {
    private Inspector() {}

    /** In the order that they are shown. Springs and particles lead if they were picked, and else are folded away. */
    public static List<Section> sections(Editor editor, Supplier<Optional<Path>> askForPicture) {
        RolledSelection.keep(editor);
        ObstacleControls obstacles = new ObstacleControls(editor);
        SpringControls springs = new SpringControls(editor);
        ParticleControls particles = new ParticleControls(editor);
        BodyControls bodies = new BodyControls(editor);
        WholeBodyControls whole = new WholeBodyControls(editor, bodies);
        StructureControls structure = new StructureControls(bodies);
        TurningControls turning = new TurningControls(editor, bodies);
        WorldControls world = new WorldControls(editor);
        ShapeControls shapes = new ShapeControls(editor, obstacles.chosen(), ZoneControls.chosen(editor));
        ViewerControls viewer = new ViewerControls(editor);
        Section springNumbers = DirectedNumber.in(
                editor,
                springs.section(),
                Map.of(
                        "Length",
                        Property.LENGTH,
                        "Own stiffness",
                        Property.SPRING_STIFFNESS,
                        "Dashpot",
                        Property.DASHPOT,
                        "Muscle",
                        Property.MUSCLE_AMPLITUDE,
                        "Phase",
                        Property.MUSCLE_PHASE));
        Section particleNumbers = DirectedNumber.in(
                editor,
                particles.section(),
                Map.of("Mass", Property.MASS, "Radius", Property.RADIUS, "Own bounce", Property.PARTICLE_BOUNCE));
        Section placement = obstacles.placement();
        BooleanSupplier withoutBodies = () -> editor.selection().particles().isEmpty();
        return List.of(
                viewer.labels(),
                DirectedNumber.in(
                        editor,
                        obstacles.motion(),
                        Map.of(
                                "Spin",
                                Property.SPIN,
                                "Sway x",
                                Property.SWAY_X,
                                "Sway y",
                                Property.SWAY_Y,
                                "Period",
                                Property.SWAY_PERIOD,
                                "Phase",
                                Property.SWAY_PHASE,
                                "Friction",
                                Property.OBSTACLE_FRICTION,
                                "Static friction",
                                Property.OBSTACLE_STATIC_FRICTION,
                                "Bounce",
                                Property.OBSTACLE_BOUNCE)),
                placement.onlyWhen(withoutBodies),
                ZoneControls.section(editor),
                shapes.circle(),
                shapes.corners().folded(),
                turning.hinge().onlyWhen(springs::arePicked),
                springNumbers.onlyWhen(springs::lead),
                springs.ends().folded(),
                particleNumbers.onlyWhen(particles::arePicked),
                DirectedNumber.in(
                        editor,
                        bodies.material(),
                        Map.of(
                                "Stiffness",
                                Property.STIFFNESS,
                                "Damping",
                                Property.DAMPING,
                                "Friction",
                                Property.FRICTION,
                                "Bounce",
                                Property.BOUNCE,
                                "Keeps area",
                                Property.POISSON,
                                "Bending",
                                Property.BENDING,
                                "Static friction",
                                Property.STATIC_FRICTION)),
                DirectedNumber.in(
                        editor,
                        turning.motor(),
                        Map.of("Speed", Property.MOTOR_SPEED, "Torque", Property.MOTOR_TORQUE)),
                turning.hinge().onlyWhen(() -> !springs.arePicked()),
                DirectedNumber.in(editor, MotionControls.section(bodies), Map.of("Lasts", Property.SPAWN_LASTS))
                        .folded(),
                DirectedNumber.in(editor, world.world(), Map.of("Air drag", Property.DRAG))
                        .replacing("Gravity", knob -> DirectedNumber.of(editor, knob, Property.GRAVITY_Y, -1)),
                viewer.sliders(),
                new ClusterControls(editor).section(),
                whole.design().onlyWhen(() -> !particles.arePicked()),
                whole.running().onlyWhen(() -> !particles.arePicked()).folded(),
                springNumbers.onlyWhen(() -> !springs.lead()).folded(),
                // After the springs: it appears with the first muscle, and must not push that slider away.
                DirectedNumber.in(
                        editor,
                        world.wave(),
                        Map.of(
                                "Frequency",
                                Property.WAVE_FREQUENCY,
                                "Amplitude",
                                Property.WAVE_AMPLITUDE,
                                "Starts at",
                                Property.WAVE_PHASE)),
                placement.onlyWhen(() -> !withoutBodies.getAsBoolean()).folded(),
                TraitControls.section(editor).folded(),
                turning.rigid().folded(),
                DirectedNumber.in(
                                editor,
                                bodies.behaviour(),
                                Map.of(
                                        "Pressure",
                                        Property.PRESSURE,
                                        "Inflate",
                                        Property.INFLATE,
                                        "Yield",
                                        Property.YIELD,
                                        "Tear",
                                        Property.TEAR))
                        .folded(),
                DirectedNumber.in(editor, bodies.skin(), Map.of("Smoothing", Property.SMOOTHING))
                        .folded(),
                particleNumbers.onlyWhen(() -> !particles.arePicked()).folded(),
                structure.structure().folded(),
                structure.rule().folded(),
                new ImageControls(editor, bodies, askForPicture).section().folded(),
                world.air().folded(),
                viewer.drives().folded(),
                viewer.view().folded(),
                world.room().folded(),
                world.about().folded());
    }
}
