package app.wobble.scene;

import app.wobble.Internal;
import org.jspecify.annotations.Nullable;

/**
 * What a body is made of.
 *
 * @param stiffness N/m
 * @param damping 1/s: the least rate at which the energy of a piece's wobble dies
 * @param friction Coulomb coefficient
 * @param bounce restitution, from 0 to 1
 * @param pressure N/m, outward on a closed skin
 * @param inflate the multiple of the rest area at which pressure vanishes
 * @param yieldStrain strain beyond which a rest length changes for good
 * @param tear stretch, as a share of the rest length, at which a spring or a cell breaks
 * @param bending N·m²: the flexural rigidity EI, at each particle that has exactly two listed springs
 * @param staticFriction the Coulomb coefficient that holds until sliding starts, if more than {@code friction}
 */
public record Material(
        double stiffness,
        double damping,
        double friction,
        double bounce,
        double pressure,
        double inflate,
        @Nullable Double yieldStrain,
        @Nullable Double tear,
        double bending,
        @Nullable Double staticFriction) {
    /** Stiffness 200 N/m, damping 2/s, friction 0.4 and bounce 0.2. It has no gas, and neither dents nor tears. */
    public static final Material DEFAULT = new Material(200, 2, 0.4, 0.2, 0, 1, null, null, 0, null);

    @Internal
    public Material {
        Ranges.notNegative("stiffness", stiffness);
        Ranges.notNegative("damping", damping);
        Ranges.notNegative("friction", friction);
        Ranges.share("bounce", bounce);
        Ranges.notNegative("pressure", pressure);
        Ranges.positive("inflate", inflate);
        Ranges.positive("yield", yieldStrain);
        Ranges.positive("tear", tear);
        Ranges.notNegative("bending", bending);
        Ranges.notNegative("staticFriction", staticFriction);
    }

    /** With this stiffness: N/m, 0 or more. */
    public Material withStiffness(double stiffness) {
        return new Material(
                stiffness, damping, friction, bounce, pressure, inflate, yieldStrain, tear, bending, staticFriction);
    }

    /** With this damping: 1/s, 0 or more. */
    public Material withDamping(double damping) {
        return new Material(
                stiffness, damping, friction, bounce, pressure, inflate, yieldStrain, tear, bending, staticFriction);
    }

    /** With this Coulomb coefficient, 0 or more. */
    public Material withFriction(double friction) {
        return new Material(
                stiffness, damping, friction, bounce, pressure, inflate, yieldStrain, tear, bending, staticFriction);
    }

    /** With this restitution, from 0 to 1. */
    public Material withBounce(double bounce) {
        return new Material(
                stiffness, damping, friction, bounce, pressure, inflate, yieldStrain, tear, bending, staticFriction);
    }

    /** With this pressure: N/m, 0 or more. */
    public Material withPressure(double pressure) {
        return new Material(
                stiffness, damping, friction, bounce, pressure, inflate, yieldStrain, tear, bending, staticFriction);
    }

    /** With gas that tries to fill this multiple of the rest area, above 0. */
    public Material withInflate(double inflate) {
        return new Material(
                stiffness, damping, friction, bounce, pressure, inflate, yieldStrain, tear, bending, staticFriction);
    }

    /** Denting for good past this share of a rest length, above 0, or null for never. */
    public Material withYieldStrain(@Nullable Double yieldStrain) {
        return new Material(
                stiffness, damping, friction, bounce, pressure, inflate, yieldStrain, tear, bending, staticFriction);
    }

    /** Breaking when stretched by this share of a rest length, above 0, or null for never. */
    public Material withTear(@Nullable Double tear) {
        return new Material(
                stiffness, damping, friction, bounce, pressure, inflate, yieldStrain, tear, bending, staticFriction);
    }

    /** With this resistance to bending: N·m², 0 or more. */
    public Material withBending(double bending) {
        return new Material(
                stiffness, damping, friction, bounce, pressure, inflate, yieldStrain, tear, bending, staticFriction);
    }

    /** Holding with this coefficient until it slides, or null for {@code friction}. It never counts as less than that. */
    public Material withStaticFriction(@Nullable Double staticFriction) {
        return new Material(
                stiffness, damping, friction, bounce, pressure, inflate, yieldStrain, tear, bending, staticFriction);
    }
}
