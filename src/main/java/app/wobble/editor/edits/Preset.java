package app.wobble.editor.edits;

import app.wobble.generate.BodyKind;
import app.wobble.generate.Jelly;
import app.wobble.generate.Meshing;
import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.scene.Body;
import app.wobble.scene.Solid;
import org.jspecify.annotations.Nullable;

/** Named materials. Each keeps a body's pressure and its tearing. */
public enum Preset {
    JELLY("Jelly", 50, 120, 0.8, 1.5, 0.4, 0.45, null),
    RUBBER("Rubber", 600, 700, 0.85, 1, 0.9, 0.85, null),
    CLAY("Clay", 500, 450, 0.45, 12, 0.9, 0, 0.04),
    SLIME("Slime", 12, 28, 0.95, 7, 0.12, 0, null),
    WOOD("Wood", 40_000, 40_000, 0.3, 20, 0.5, 0.15, null);

    /** m: the size of a solid for which the damping is given. A larger one wobbles more slowly, and settles so too. */
    private static final double USUAL_SIZE = 2;

    /** The most by which arms and rings, which bend far more easily, are made stiffer than a block. */
    private static final double MOST_STIFFENING = 6;

    private final String title;

    /** N/m for each kg per metre of a body's size, so that a material looks the same at any size. */
    private final double firmness;

    /** m/s²: Young's modulus over the density and the size. A block of it sags by about 5 over this. */
    private final double modulus;

    private final double poisson;
    private final double damping;
    private final double friction;
    private final double bounce;
    private final @Nullable Double yieldStrain;

    Preset(
            String title,
            double firmness,
            double modulus,
            double poisson,
            double damping,
            double friction,
            double bounce,
            @Nullable Double yieldStrain) {
        this.title = title;
        this.firmness = firmness;
        this.modulus = modulus;
        this.poisson = poisson;
        this.damping = damping;
        this.friction = friction;
        this.bounce = bounce;
        this.yieldStrain = yieldStrain;
    }

    public String title() {
        return title;
    }

    /** Wood makes a solid rigid, as no step is short enough for it. The others make a rigid body with cells a solid. */
    public Body applyTo(Body body) {
        Body made = body.withMaterial(body.material()
                .withDamping(damping)
                .withFriction(friction)
                .withBounce(bounce)
                .withYieldStrain(yieldStrain));
        if (BodyKind.of(body) == BodyKind.SPRINGS || !(Meshing.area(body) > 0)) {
            return withSpringStiffness(made);
        }
        // Wood leaves the softness alone, for when the body is made soft again.
        return this == WOOD
                ? BodyKind.RIGID.applyTo(made.withMaterial(
                        made.material().withDamping(body.material().damping())))
                : withModulus(BodyKind.SOLID.applyTo(made));
    }

    private Body withSpringStiffness(Body body) {
        double size = Box.around(body.restShape()).longerSide();
        // Springs in a string are in series, so each must be stiffer the more there are.
        double series = body.allPairs() == null
                        && body.springs().size() <= body.particles().size()
                ? Math.max(1, body.springs().size() / 2.0)
                : 1;
        return size > 0
                ? body.withMaterial(
                        body.material().withStiffness(Numbers.rounded(firmness * series * body.mass() / size, 3)))
                : body;
    }

    private Body withModulus(Body body) {
        double size = Box.around(body.restShape()).longerSide();
        double area = Meshing.area(body);
        double stiffening =
                Numbers.clamp(Jelly.slenderness(Meshing.meshOf(body).perimeter(), area), 1, MOST_STIFFENING);
        return body.withSolid(Solid.DEFAULT.withPoisson(poisson))
                .withMaterial(body.material()
                        .withStiffness(Numbers.rounded(modulus * stiffening * size * body.mass() / area, 3))
                        .withDamping(Numbers.rounded(damping * Math.sqrt(USUAL_SIZE / size), 2)));
    }
}
