package app.wobble.io.json;

import static app.wobble.io.json.Codec.ANY_JSON;
import static app.wobble.io.json.Codec.FLAG;
import static app.wobble.io.json.Codec.NUMBER;
import static app.wobble.io.json.Codec.TEXT;
import static app.wobble.io.json.Codec.WHOLE;
import static app.wobble.io.json.JsonOutput.Layout.LINE_EACH;
import static app.wobble.io.json.JsonOutput.Layout.ONE_LINE;
import static app.wobble.io.json.SharedFormat.VECTOR;

import app.wobble.geometry.Vec2;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.Home;
import app.wobble.scene.Material;
import app.wobble.scene.Motor;
import app.wobble.scene.Particle;
import app.wobble.scene.Rigid;
import app.wobble.scene.Skin;
import app.wobble.scene.Solid;
import app.wobble.scene.Spawn;
import app.wobble.scene.Spring;
import java.util.List;

/** How a body stands in a file. */
final class BodyFormat {

    private static final Codec<Material> MATERIAL = new Fields<>(() -> Material.DEFAULT)
            .optional("stiffness", NUMBER, Material::stiffness, Material::withStiffness)
            .optional("damping", NUMBER, Material::damping, Material::withDamping)
            .optional("friction", NUMBER, Material::friction, Material::withFriction)
            .optional("bounce", NUMBER, Material::bounce, Material::withBounce)
            .optional("pressure", NUMBER, Material::pressure, Material::withPressure)
            .optional("inflate", NUMBER, Material::inflate, Material::withInflate)
            .optional("yield", NUMBER, Material::yieldStrain, Material::withYieldStrain)
            .optional("tear", NUMBER, Material::tear, Material::withTear)
            .since(2)
            .optional("bending", NUMBER, Material::bending, Material::withBending)
            .optional("staticFriction", NUMBER, Material::staticFriction, Material::withStaticFriction)
            .codec(ONE_LINE);

    private static final Codec<Particle> PARTICLE = new Fields<>(() -> Particle.at(Vec2.ZERO))
            .required("position", VECTOR, Particle::position, Particle::withPosition)
            .optional("start", VECTOR, Particle::start, Particle::withStart)
            .optional("velocity", VECTOR, Particle::velocity, Particle::withVelocity)
            .optional("mass", NUMBER, Particle::mass, Particle::withMass)
            .optional("radius", NUMBER, Particle::radius, Particle::withRadius)
            // First, so that it implies "pinned" unless the file says otherwise.
            .since(2)
            .optional("pinnedTo", WHOLE, Particle::pinnedTo, Particle::withPinnedTo)
            .since(1)
            .optional("pinned", FLAG, Particle::pinned, Particle::withPinned)
            .optional("bounce", NUMBER, Particle::bounce, Particle::withBounce)
            .optional("uv", VECTOR, Particle::uv, Particle::withUv)
            .codec(ONE_LINE)
            .counted(JsonInput::countParticle);

    private static final Codec<Spring> SPRING = new Fields<>(() -> Spring.between(0, 0))
            .required("a", WHOLE, Spring::a, (spring, a) -> spring.withEnds(a, spring.b()))
            .required("b", WHOLE, Spring::b, (spring, b) -> spring.withEnds(spring.a(), b))
            .including(SharedFormat.SPRING_OPTIONS, spring -> spring, (spring, changed) -> changed)
            .codec(ONE_LINE)
            .counted(JsonInput::countSpring);

    private static final Codec<AllPairs.Pair> PAIR = WHOLE.tuple(2, "[i, j]")
            .as(ends -> new AllPairs.Pair(ends.get(0), ends.get(1)), pair -> List.of(pair.a(), pair.b()));

    private static final Codec<AllPairs> ALL_PAIRS = new Fields<>(() -> AllPairs.SPRINGS)
            .optional("within", NUMBER, AllPairs::within, AllPairs::withWithin)
            .optional("rigid", FLAG, AllPairs::rigid, AllPairs::withRigid)
            .optional("except", PAIR.list(LINE_EACH), AllPairs::except, AllPairs::withExcept)
            .codec(ONE_LINE);

    private static final Codec<Cell> CELL = WHOLE.tuple(3, "[i, j, k]")
            .as(
                    corners -> new Cell(corners.get(0), corners.get(1), corners.get(2)),
                    cell -> List.of(cell.a(), cell.b(), cell.c()));

    private static final Codec<Solid> SOLID = new Fields<>(() -> Solid.DEFAULT)
            .alwaysWritten("poisson", NUMBER, Solid::poisson, Solid::withPoisson)
            .codec(ONE_LINE);

    private static final Codec<Rigid> RIGID = new Fields<>(() -> Rigid.DEFAULT)
            .optional("inertia", NUMBER, Rigid::inertia, Rigid::withInertia)
            .optional("spin", NUMBER, Rigid::spin, Rigid::withSpin)
            .codec(ONE_LINE);

    private static final Codec<Motor> MOTOR = new Fields<>(() -> Motor.DEFAULT)
            .alwaysWritten("speed", NUMBER, Motor::speed, Motor::withSpeed)
            .alwaysWritten("torque", NUMBER, Motor::torque, Motor::withTorque)
            .optional("against", WHOLE, Motor::against, Motor::withAgainst)
            .codec(ONE_LINE);

    private static final Codec<Home> HOME = new Fields<>(() -> Home.DEFAULT)
            .optional("place", NUMBER, Home::place, Home::withPlace)
            .optional("turn", NUMBER, Home::turn, Home::withTurn)
            .optional("damping", NUMBER, Home::damping, Home::withDamping)
            .optional("offset", VECTOR, Home::offset, Home::withOffset)
            .optional("angle", NUMBER, Home::angle, Home::withAngle)
            .codec(ONE_LINE);

    private static final Codec<Spawn> SPAWN = new Fields<>(() -> Spawn.DEFAULT)
            .optional("at", NUMBER, Spawn::at, Spawn::withAt)
            .optional("every", NUMBER, Spawn::every, Spawn::withEvery)
            .optional("count", WHOLE, Spawn::count, Spawn::withCount)
            .optional("lasts", NUMBER, Spawn::lasts, Spawn::withLasts)
            .codec(ONE_LINE);

    /** Particles come before whatever points to them. */
    static final Codec<Body> BODY = new Fields<>(() -> Body.of(List.of()))
            .including(SharedFormat.TRAITS, Body::traits, Body::withTraits)
            .optional("recipe", ANY_JSON, Body::recipe, Body::withRecipe)
            .optional("material", MATERIAL, Body::material, Body::withMaterial)
            .since(2)
            .optional("solid", SOLID, Body::solid, Body::withSolid)
            .optional("rigid", RIGID, Body::rigid, Body::withRigid)
            .optional("motor", MOTOR, Body::motor, Body::withMotor)
            .optional("stretch", NUMBER, Body::stretch, Body::withStretch)
            .optional("thrust", VECTOR, Body::thrust, Body::withThrust)
            .optional("home", HOME, Body::home, Body::withHome)
            .optional("spawn", SPAWN, Body::spawn, Body::withSpawn)
            .since(1)
            .optional("skin", Codec.word(Skin.class), Body::skin, Body::withSkin)
            .optional("smoothing", NUMBER, Body::smoothing, Body::withSmoothing)
            .optional("selfCollide", FLAG, Body::selfCollide, Body::withSelfCollide)
            .optional("group", TEXT, Body::group, Body::withGroup)
            .optional("particles", PARTICLE.list(LINE_EACH), Body::particles, Body::withParticles)
            .optional("allPairs", ALL_PAIRS, Body::allPairs, Body::withAllPairs)
            .optional("springs", SPRING.list(LINE_EACH), Body::springs, Body::withSprings)
            .optional("cells", CELL.list(LINE_EACH), Body::cells, Body::withCells)
            .optional("image", TEXT, Body::image, Body::withImage)
            .codec(LINE_EACH);

    private BodyFormat() {}
}
