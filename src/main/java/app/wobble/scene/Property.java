package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A number of one kind of record, which a slider can set and perhaps a drive too. */
@Internal
public final class Property {
    private static final List<Property> ALL = new ArrayList<>();

    private static final Lens<Vec2, Double> X = new Lens<>(Vec2::x, (vector, x) -> new Vec2(x, vector.y()));
    private static final Lens<Vec2, Double> Y = new Lens<>(Vec2::y, (vector, y) -> new Vec2(vector.x(), y));
    private static final Lens<Settings, Air> AIR = new Lens<>(Settings::air, Settings::withAir);
    private static final Lens<Settings, Wave> WAVE = new Lens<>(Settings::wave, Settings::withWave);
    private static final Lens<Body, Material> MATERIAL = new Lens<>(Body::material, Body::withMaterial);
    private static final Lens<Body, Motor> MOTOR = new Lens<>(Body::motor, Body::withMotor);
    private static final Lens<Body, Home> HOME = new Lens<>(Body::home, Body::withHome);
    private static final Lens<Body, Spawn> SPAWN = new Lens<>(Body::spawn, Body::withSpawn);
    private static final Lens<Spring, Muscle> MUSCLE = new Lens<>(Spring::muscle, Spring::withMuscle);
    private static final Lens<Obstacle, Sway> SWAY = new Lens<>(Obstacle::sway, Obstacle::withSway);
    private static final Lens<Zone, Liquid> LIQUID = new Lens<>(Zone::liquid, Zone::withLiquid);
    private static final Lens<Drive, Sine> SINE = new Lens<>(Drive::sine, Drive::withSine);

    public static final Property GRAVITY_X = drivable(
            Settings.class,
            "gravity[0]",
            Range.ANY,
            new Lens<Settings, Vec2>(Settings::gravity, Settings::withGravity).then(X));
    public static final Property GRAVITY_Y = drivable(
            Settings.class,
            "gravity[1]",
            Range.ANY,
            new Lens<Settings, Vec2>(Settings::gravity, Settings::withGravity).then(Y));
    public static final Property DRAG =
            drivable(Settings.class, "drag", Range.NOT_NEGATIVE, new Lens<>(Settings::drag, Settings::withDrag));
    public static final Property AIR_DENSITY =
            drivable(Settings.class, "air.density", Range.NOT_NEGATIVE, AIR.then(Air::density, Air::withDensity));
    public static final Property WIND_X = drivable(
            Settings.class,
            "air.wind[0]",
            Range.ANY,
            AIR.then(Air::wind, Air::withWind).then(X));
    public static final Property WIND_Y = drivable(
            Settings.class,
            "air.wind[1]",
            Range.ANY,
            AIR.then(Air::wind, Air::withWind).then(Y));
    public static final Property GUSTS =
            drivable(Settings.class, "air.gusts", Range.NOT_NEGATIVE, AIR.then(Air::gusts, Air::withGusts));
    public static final Property WAVE_FREQUENCY =
            drivable(Settings.class, "wave.frequency", Range.ANY, WAVE.then(Wave::frequency, Wave::withFrequency));
    public static final Property WAVE_AMPLITUDE =
            drivable(Settings.class, "wave.amplitude", Range.ANY, WAVE.then(Wave::amplitude, Wave::withAmplitude));
    public static final Property WAVE_PHASE =
            drivable(Settings.class, "wave.phase", Range.ANY, WAVE.then(Wave::phase, Wave::withPhase));

    public static final Property STIFFNESS = drivable(
            Body.class,
            "material.stiffness",
            Range.NOT_NEGATIVE,
            MATERIAL.then(Material::stiffness, Material::withStiffness));
    public static final Property DAMPING = drivable(
            Body.class,
            "material.damping",
            Range.NOT_NEGATIVE,
            MATERIAL.then(Material::damping, Material::withDamping));
    public static final Property FRICTION = drivable(
            Body.class,
            "material.friction",
            Range.NOT_NEGATIVE,
            MATERIAL.then(Material::friction, Material::withFriction));
    public static final Property BOUNCE =
            drivable(Body.class, "material.bounce", Range.SHARE, MATERIAL.then(Material::bounce, Material::withBounce));
    public static final Property PRESSURE = drivable(
            Body.class,
            "material.pressure",
            Range.NOT_NEGATIVE,
            MATERIAL.then(Material::pressure, Material::withPressure));
    public static final Property INFLATE = drivable(
            Body.class, "material.inflate", Range.POSITIVE, MATERIAL.then(Material::inflate, Material::withInflate));
    public static final Property BENDING = drivable(
            Body.class,
            "material.bending",
            Range.NOT_NEGATIVE,
            MATERIAL.then(Material::bending, Material::withBending));
    public static final Property YIELD = drivable(
            Body.class,
            "material.yield",
            Range.POSITIVE,
            MATERIAL.then(material -> orNever(material.yieldStrain()), Material::withYieldStrain));
    public static final Property TEAR = drivable(
            Body.class,
            "material.tear",
            Range.POSITIVE,
            MATERIAL.then(material -> orNever(material.tear()), Material::withTear));
    public static final Property STATIC_FRICTION = drivable(
            Body.class,
            "material.staticFriction",
            Range.NOT_NEGATIVE,
            MATERIAL.then(
                    material -> Objects.requireNonNullElse(material.staticFriction(), material.friction()),
                    Material::withStaticFriction));
    public static final Property MOTOR_SPEED =
            drivable(Body.class, "motor.speed", Range.ANY, MOTOR.then(Motor::speed, Motor::withSpeed));
    public static final Property MOTOR_TORQUE =
            drivable(Body.class, "motor.torque", Range.NOT_NEGATIVE, MOTOR.then(Motor::torque, Motor::withTorque));
    public static final Property HOME_PLACE =
            drivable(Body.class, "home.place", Range.NOT_NEGATIVE, HOME.then(Home::place, Home::withPlace));
    public static final Property HOME_TURN =
            drivable(Body.class, "home.turn", Range.NOT_NEGATIVE, HOME.then(Home::turn, Home::withTurn));
    public static final Property HOME_DAMPING =
            drivable(Body.class, "home.damping", Range.NOT_NEGATIVE, HOME.then(Home::damping, Home::withDamping));
    public static final Property HOME_ANGLE =
            drivable(Body.class, "home.angle", Range.ANY, HOME.then(Home::angle, Home::withAngle));
    public static final Property HOME_OFFSET_X = drivable(
            Body.class,
            "home.offset[0]",
            Range.ANY,
            HOME.then(Home::offset, Home::withOffset).then(X));
    public static final Property HOME_OFFSET_Y = drivable(
            Body.class,
            "home.offset[1]",
            Range.ANY,
            HOME.then(Home::offset, Home::withOffset).then(Y));
    public static final Property STRETCH =
            drivable(Body.class, "stretch", Range.POSITIVE, new Lens<>(Body::stretch, Body::withStretch));
    public static final Property THRUST_X =
            drivable(Body.class, "thrust[0]", Range.ANY, new Lens<Body, Vec2>(Body::thrust, Body::withThrust).then(X));
    public static final Property THRUST_Y =
            drivable(Body.class, "thrust[1]", Range.ANY, new Lens<Body, Vec2>(Body::thrust, Body::withThrust).then(Y));
    public static final Property POISSON = fixed(
            Body.class,
            "solid.poisson",
            Range.POISSON,
            new Lens<Body, Solid>(Body::solid, Body::withSolid).then(Solid::poisson, Solid::withPoisson));
    public static final Property SMOOTHING =
            fixed(Body.class, "smoothing", Range.SHARE, new Lens<>(Body::smoothing, Body::withSmoothing));

    public static final Property SPAWN_AT =
            fixed(Body.class, "spawn.at", Range.NOT_NEGATIVE, SPAWN.then(Spawn::at, Spawn::withAt));
    public static final Property SPAWN_EVERY =
            fixed(Body.class, "spawn.every", Range.POSITIVE, SPAWN.then(Spawn::every, Spawn::withEvery));
    public static final Property SPAWN_LASTS =
            fixed(Body.class, "spawn.lasts", Range.POSITIVE, SPAWN.then(Spawn::lasts, Spawn::withLasts));

    public static final Property MASS =
            fixed(Particle.class, "mass", Range.POSITIVE, new Lens<>(Particle::mass, Particle::withMass));
    public static final Property RADIUS =
            fixed(Particle.class, "radius", Range.NOT_NEGATIVE, new Lens<>(Particle::radius, Particle::withRadius));
    public static final Property PARTICLE_BOUNCE =
            fixed(Particle.class, "bounce", Range.SHARE, new Lens<>(Particle::bounce, Particle::withBounce));
    public static final Property VELOCITY_X = fixed(
            Particle.class,
            "velocity[0]",
            Range.ANY,
            new Lens<Particle, Vec2>(Particle::velocity, Particle::withVelocity).then(X));
    public static final Property VELOCITY_Y = fixed(
            Particle.class,
            "velocity[1]",
            Range.ANY,
            new Lens<Particle, Vec2>(Particle::velocity, Particle::withVelocity).then(Y));

    public static final Property LENGTH =
            drivable(Spring.class, "length", Range.NOT_NEGATIVE, new Lens<>(Spring::length, Spring::withLength));
    public static final Property SPRING_STIFFNESS =
            fixed(Spring.class, "stiffness", Range.NOT_NEGATIVE, new Lens<>(Spring::stiffness, Spring::withStiffness));
    public static final Property DASHPOT =
            fixed(Spring.class, "dashpot", Range.NOT_NEGATIVE, new Lens<>(Spring::dashpot, Spring::withDashpot));
    public static final Property MUSCLE_AMPLITUDE =
            fixed(Spring.class, "muscle.amplitude", Range.ANY, MUSCLE.then(Muscle::amplitude, Muscle::withAmplitude));
    public static final Property MUSCLE_PHASE =
            fixed(Spring.class, "muscle.phase", Range.ANY, MUSCLE.then(Muscle::phase, Muscle::withPhase));

    public static final Property OFFSET_X = drivable(
            Obstacle.class,
            "offset[0]",
            Range.ANY,
            new Lens<Obstacle, Vec2>(Obstacle::offset, Obstacle::withOffset).then(X));
    public static final Property OFFSET_Y = drivable(
            Obstacle.class,
            "offset[1]",
            Range.ANY,
            new Lens<Obstacle, Vec2>(Obstacle::offset, Obstacle::withOffset).then(Y));
    public static final Property ANGLE =
            drivable(Obstacle.class, "angle", Range.ANY, new Lens<>(Obstacle::angle, Obstacle::withAngle));
    public static final Property SPIN =
            drivable(Obstacle.class, "spin", Range.ANY, new Lens<>(Obstacle::spin, Obstacle::withSpin));
    public static final Property OBSTACLE_FRICTION = fixed(
            Obstacle.class, "friction", Range.NOT_NEGATIVE, new Lens<>(Obstacle::friction, Obstacle::withFriction));
    public static final Property OBSTACLE_STATIC_FRICTION = fixed(
            Obstacle.class,
            "staticFriction",
            Range.NOT_NEGATIVE,
            new Lens<>(Obstacle::staticFriction, Obstacle::withStaticFriction));
    public static final Property OBSTACLE_BOUNCE =
            fixed(Obstacle.class, "bounce", Range.SHARE, new Lens<>(Obstacle::bounce, Obstacle::withBounce));
    public static final Property SWAY_X = fixed(
            Obstacle.class,
            "sway.offset[0]",
            Range.ANY,
            SWAY.then(Sway::offset, Sway::withOffset).then(X));
    public static final Property SWAY_Y = fixed(
            Obstacle.class,
            "sway.offset[1]",
            Range.ANY,
            SWAY.then(Sway::offset, Sway::withOffset).then(Y));
    public static final Property SWAY_PERIOD =
            fixed(Obstacle.class, "sway.period", Range.POSITIVE, SWAY.then(Sway::period, Sway::withPeriod));
    public static final Property SWAY_PHASE =
            fixed(Obstacle.class, "sway.phase", Range.ANY, SWAY.then(Sway::phase, Sway::withPhase));

    public static final Property PUSH_X =
            drivable(Zone.class, "push[0]", Range.ANY, new Lens<Zone, Vec2>(Zone::push, Zone::withPush).then(X));
    public static final Property PUSH_Y =
            drivable(Zone.class, "push[1]", Range.ANY, new Lens<Zone, Vec2>(Zone::push, Zone::withPush).then(Y));
    public static final Property PULL = drivable(Zone.class, "pull", Range.ANY, new Lens<>(Zone::pull, Zone::withPull));
    public static final Property SWIRL =
            drivable(Zone.class, "swirl", Range.ANY, new Lens<>(Zone::swirl, Zone::withSwirl));
    public static final Property FALLOFF =
            drivable(Zone.class, "falloff", Range.ANY, new Lens<>(Zone::falloff, Zone::withFalloff));
    public static final Property LIQUID_DENSITY = drivable(
            Zone.class, "liquid.density", Range.NOT_NEGATIVE, LIQUID.then(Liquid::density, Liquid::withDensity));
    public static final Property LIQUID_DRAG =
            drivable(Zone.class, "liquid.drag", Range.NOT_NEGATIVE, LIQUID.then(Liquid::drag, Liquid::withDrag));

    public static final Property SINE_AMPLITUDE =
            fixed(Drive.class, "sine.amplitude", Range.ANY, SINE.then(Sine::amplitude, Sine::withAmplitude));
    public static final Property SINE_FREQUENCY =
            fixed(Drive.class, "sine.frequency", Range.ANY, SINE.then(Sine::frequency, Sine::withFrequency));
    public static final Property SINE_PHASE =
            fixed(Drive.class, "sine.phase", Range.ANY, SINE.then(Sine::phase, Sine::withPhase));
    public static final Property RAMP =
            fixed(Drive.class, "ramp", Range.NOT_NEGATIVE, new Lens<>(Drive::ramp, Drive::withRamp));

    private final Class<?> type;
    private final String path;
    private final Range range;
    private final boolean drivable;
    private final Lens<Object, Double> lens;

    private <T> Property(Class<T> type, String path, Range range, boolean drivable, Lens<T, Double> typed) {
        this.type = type;
        this.path = path;
        this.range = range;
        this.drivable = drivable;
        lens = new Lens<>(
                owner -> typed.getter().get(type.cast(owner)),
                (owner, value) -> typed.setter().apply(type.cast(owner), value));
    }

    /** Those of one kind of record. */
    public static List<Property> of(Class<?> type) {
        return ALL.stream().filter(property -> property.type == type).toList();
    }

    public Class<?> type() {
        return type;
    }

    /** Within its record, as a file has it: {@code material.stiffness}. */
    public String path() {
        return path;
    }

    public Range range() {
        return range;
    }

    public boolean isDrivable() {
        return drivable;
    }

    /** Null if the record lacks the part that holds it, such as a motor. */
    public @Nullable Double get(Object owner) {
        return lens.getter().get(owner);
    }

    @SuppressWarnings("unchecked") // A lens gives back the kind of record that it takes.
    public <T> T set(T owner, double value) {
        return (T) lens.setter().apply(owner, value);
    }

    @Override
    public String toString() {
        return path;
    }

    private static <T> Property drivable(Class<T> type, String path, Range range, Lens<T, Double> lens) {
        return listed(new Property(type, path, range, true, lens));
    }

    private static <T> Property fixed(Class<T> type, String path, Range range, Lens<T, Double> lens) {
        return listed(new Property(type, path, range, false, lens));
    }

    private static Property listed(Property property) {
        ALL.add(property);
        return property;
    }

    private static double orNever(@Nullable Double strain) {
        return strain == null ? Range.GREATEST : strain;
    }
}
