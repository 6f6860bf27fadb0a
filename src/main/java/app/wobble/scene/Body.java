package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Particles, and what holds them together.
 *
 * @param identity internal: what the editor and a running world know it by
 * @param traits its name and looks
 * @param material what it is made of
 * @param particles its point masses
 * @param springs its listed springs
 * @param allPairs the rule that adds a spring to every pair, if it has one
 * @param cells the triangles that fill it
 * @param skin its outline
 * @param selfCollide whether it collides with itself
 * @param group bodies of one group pass through each other
 * @param smoothing from 0, straight edges, to 1, the full curve
 * @param image a PNG as a data URL
 * @param recipe JSON text: the generator and options that made it
 * @param solid what makes its cells an elastic sheet, if they are one
 * @param rigid what makes it move as one piece, if it does
 * @param motor what turns it, if anything
 * @param stretch internal: how many times as tall its rest shape is, and as much narrower
 * @param thrust internal: m/s² on top of gravity
 * @param home internal: what draws it back to its start, if anything
 * @param spawn internal: when it and its copies enter the world, if it is not simply there
 */
public record Body(
        @Internal Identity identity,
        Traits traits,
        Material material,
        List<Particle> particles,
        List<Spring> springs,
        @Nullable AllPairs allPairs,
        List<Cell> cells,
        Skin skin,
        boolean selfCollide,
        @Nullable String group,
        double smoothing,
        @Nullable String image,
        @Nullable String recipe,
        @Nullable Solid solid,
        @Nullable Rigid rigid,
        @Nullable Motor motor,
        @Internal double stretch,
        @Internal Vec2 thrust,
        @Internal @Nullable Home home,
        @Internal @Nullable Spawn spawn) {
    @Internal
    public Body {
        Objects.requireNonNull(traits, "traits");
        Objects.requireNonNull(material, "material");
        Objects.requireNonNull(skin, "skin");
        particles = List.copyOf(particles);
        springs = List.copyOf(springs);
        cells = List.copyOf(cells);
        Ranges.share("smoothing", smoothing);
        Ranges.positive("stretch", stretch);
        Ranges.finite("thrust", thrust);
        ImageUrl.check(image);
        if (solid != null && rigid != null) {
            throw new InvalidSceneException("rigid", "cannot go with \"solid\": a body is one or the other");
        }
        Indices.checkBody(particles.size(), springs, allPairs, cells);
    }

    /** Loose particles of the default material, with no springs and no skin. */
    public static Body of(List<Particle> particles) {
        return new Body(
                Identity.fresh(),
                Traits.NONE,
                Material.DEFAULT,
                particles,
                List.of(),
                null,
                List.of(),
                Skin.NONE,
                false,
                null,
                1,
                null,
                null,
                null,
                null,
                null,
                1,
                Vec2.ZERO,
                null,
                null);
    }

    @Internal
    public long id() {
        return identity.serial();
    }

    /** The particles' positions in the rest shape, as x, y pairs. */
    @Internal
    public double[] restShape() {
        return Polygons.flatten(particles.stream().map(Particle::position).toList());
    }

    /** Radians by which its start is turned from its rest shape, by the fit that weighs each particle's mass. */
    @Internal
    public double startAngle() {
        if (particles.stream().allMatch(particle -> particle.start() == null)) {
            return 0;
        }
        return Placement.bestFit(
                        particles.stream().map(Particle::position).toList(),
                        particles.stream().map(Particle::startOrPosition).toList(),
                        i -> particles.get(i).mass())
                .angle();
    }

    /** Its name, or one chosen for its index in a scene. */
    @Internal
    public String nameAt(int index) {
        return Objects.requireNonNullElse(traits.name(), "body " + (index + 1));
    }

    /** With this name, or null for an automatic one. */
    public Body withName(@Nullable String name) {
        return withTraits(traits.withName(name));
    }

    /** With this colour, or null for an automatic one. */
    public Body withColor(@Nullable Rgba color) {
        return withTraits(traits.withColor(color));
    }

    /** This body with each particle changed. */
    public Body mapParticles(UnaryOperator<Particle> change) {
        return withParticles(particles.stream().map(change).toList());
    }

    /** With this name and these looks. */
    public Body withTraits(Traits traits) {
        return edit(draft -> draft.traits = traits);
    }

    /** Made of this material. */
    public Body withMaterial(Material material) {
        return edit(draft -> draft.material = material);
    }

    /** With these particles. Its springs and cells must still point to some. */
    public Body withParticles(List<Particle> particles) {
        return edit(draft -> draft.particles = particles);
    }

    /** With these listed springs, whose ends are indices of its particles. */
    public Body withSprings(List<Spring> springs) {
        return edit(draft -> draft.springs = springs);
    }

    /** With this rule for joining its particles, or null for none. */
    public Body withAllPairs(@Nullable AllPairs allPairs) {
        return edit(draft -> draft.allPairs = allPairs);
    }

    /** Filled with these triangles. */
    public Body withCells(List<Cell> cells) {
        return edit(draft -> draft.cells = cells);
    }

    /** With this kind of outline. */
    public Body withSkin(Skin skin) {
        return edit(draft -> draft.skin = skin);
    }

    /** Colliding with itself, or not. */
    public Body withSelfCollide(boolean selfCollide) {
        return edit(draft -> draft.selfCollide = selfCollide);
    }

    /** In a group whose bodies pass through each other, or null for none. */
    public Body withGroup(@Nullable String group) {
        return edit(draft -> draft.group = group);
    }

    /** Drawn from 0, with straight edges, to 1, with the full curve. */
    public Body withSmoothing(double smoothing) {
        return edit(draft -> draft.smoothing = smoothing);
    }

    /** With a {@code data:image/png} URL, laid over the cells by the particles' uv, or null for none. */
    public Body withImage(@Nullable String image) {
        return edit(draft -> draft.image = image);
    }

    /** With this JSON text as the record of what made it, or null for none. */
    public Body withRecipe(@Nullable String recipe) {
        return edit(draft -> draft.recipe = recipe);
    }

    /** As an elastic solid, or null for none. It must not be rigid. */
    public Body withSolid(@Nullable Solid solid) {
        return edit(draft -> draft.solid = solid);
    }

    /** As one rigid piece, or null for none. It must not be a solid. */
    public Body withRigid(@Nullable Rigid rigid) {
        return edit(draft -> draft.rigid = rigid);
    }

    /** Turned by this motor, or null for none. */
    public Body withMotor(@Nullable Motor motor) {
        return edit(draft -> draft.motor = motor);
    }

    @Internal
    public Body withStretch(double stretch) {
        return edit(draft -> draft.stretch = stretch);
    }

    @Internal
    public Body withThrust(Vec2 thrust) {
        return edit(draft -> draft.thrust = thrust);
    }

    @Internal
    public Body withHome(@Nullable Home home) {
        return edit(draft -> draft.home = home);
    }

    @Internal
    public Body withSpawn(@Nullable Spawn spawn) {
        return edit(draft -> draft.spawn = spawn);
    }

    /** kg. */
    @Internal
    public double mass() {
        return particles.stream().mapToDouble(Particle::mass).sum();
    }

    /** m: its centre of mass at frame 0. */
    @Internal
    public Vec2 startCenter() {
        return Polygons.mean(
                particles.size(),
                i -> particles.get(i).startOrPosition(),
                i -> particles.get(i).mass());
    }

    /** Whether a pin of it rides on an obstacle. */
    @Internal
    public boolean rides() {
        return particles.stream().anyMatch(particle -> particle.pinnedTo() != null);
    }

    /** As it can stand in a scene by itself: there from the start, and pointing to no other body or obstacle. */
    @Internal
    public Body alone() {
        return (rides() ? mapParticles(pin -> pin.withPinnedTo(null)) : this)
                .withMotor(motor == null ? null : motor.withAgainst(null))
                .withSpawn(null);
    }

    /**
     * With its motor mounted on the new index of its base. One whose base is gone pushes on the room.
     *
     * @param newIndex from a body's old index to its new one, or to -1 if it is gone
     */
    @Internal
    public Body renumbered(IntUnaryOperator newIndex) {
        if (motor == null || motor.against() == null) {
            return this;
        }
        int against = newIndex.applyAsInt(motor.against());
        return against == motor.against() ? this : withMotor(motor.withAgainst(against < 0 ? null : against));
    }

    /** An equal body that a running world takes for another. */
    @Internal
    public Body duplicate() {
        return edit(draft -> {
            draft.identity = Identity.fresh();
            draft.particles = particles.stream().map(Particle::duplicate).toList();
        });
    }

    /** Its identity and its numbers, with no particles. */
    @Internal
    public Body emptied() {
        return edit(draft -> {
            draft.particles = List.of();
            draft.springs = List.of();
            draft.cells = List.of();
            draft.allPairs = null;
        });
    }

    /** A copy that it spawns, counted from 1. The same number gives the same ids each time. */
    @Internal
    public Body spawned(int copy) {
        return edit(draft -> {
            draft.identity = identity.ofCopy(copy);
            draft.particles =
                    particles.stream().map(particle -> particle.spawned(copy)).toList();
        });
    }

    private Body edit(Consumer<Draft> change) {
        Draft draft = new Draft(this);
        change.accept(draft);
        return new Body(
                draft.identity,
                draft.traits,
                draft.material,
                draft.particles,
                draft.springs,
                draft.allPairs,
                draft.cells,
                draft.skin,
                draft.selfCollide,
                draft.group,
                draft.smoothing,
                draft.image,
                draft.recipe,
                draft.solid,
                draft.rigid,
                draft.motor,
                draft.stretch,
                draft.thrust,
                draft.home,
                draft.spawn);
    }

    private static final class Draft {
        Identity identity;
        Traits traits;
        Material material;
        List<Particle> particles;
        List<Spring> springs;

        @Nullable
        AllPairs allPairs;

        List<Cell> cells;
        Skin skin;
        boolean selfCollide;

        @Nullable
        String group;

        double smoothing;

        @Nullable
        String image;

        @Nullable
        String recipe;

        @Nullable
        Solid solid;

        @Nullable
        Rigid rigid;

        @Nullable
        Motor motor;

        double stretch;
        Vec2 thrust;

        @Nullable
        Home home;

        @Nullable
        Spawn spawn;

        Draft(Body source) {
            identity = source.identity;
            traits = source.traits;
            material = source.material;
            particles = source.particles;
            springs = source.springs;
            allPairs = source.allPairs;
            cells = source.cells;
            skin = source.skin;
            selfCollide = source.selfCollide;
            group = source.group;
            smoothing = source.smoothing;
            image = source.image;
            recipe = source.recipe;
            solid = source.solid;
            rigid = source.rigid;
            motor = source.motor;
            stretch = source.stretch;
            thrust = source.thrust;
            home = source.home;
            spawn = source.spawn;
        }
    }
}
