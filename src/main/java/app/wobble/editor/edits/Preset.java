package app.wobble.editor.edits;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import org.jspecify.annotations.Nullable;

/** Named materials. Each keeps a body's pressure and its tearing. */
public enum Preset {
    JELLY("Jelly", 50, 1.5, 0.4, 0.45, null),
    RUBBER("Rubber", 600, 1, 0.9, 0.85, null),
    CLAY("Clay", 500, 12, 0.9, 0, 0.04),
    SLIME("Slime", 12, 7, 0.12, 0, null),
    WOOD("Wood", 40_000, 20, 0.5, 0.15, null);

    private final String title;

    /** N/m for each kg per metre of a body's size, so that a material looks the same at any size. */
    private final double firmness;

    private final double damping;
    private final double friction;
    private final double bounce;
    private final @Nullable Double yieldStrain;

    Preset(
            String title,
            double firmness,
            double damping,
            double friction,
            double bounce,
            @Nullable Double yieldStrain) {
        this.title = title;
        this.firmness = firmness;
        this.damping = damping;
        this.friction = friction;
        this.bounce = bounce;
        this.yieldStrain = yieldStrain;
    }

    public String title() {
        return title;
    }

    public Body applyTo(Body body) {
        double size = Box.around(body.restShape()).longerSide();
        double mass = body.particles().stream().mapToDouble(Particle::mass).sum();
        // Springs in a string are in series, so each must be stiffer the more there are.
        double series = body.allPairs() == null
                        && body.springs().size() <= body.particles().size()
                ? Math.max(1, body.springs().size() / 2.0)
                : 1;
        Material material = body.material()
                .withDamping(damping)
                .withFriction(friction)
                .withBounce(bounce)
                .withYieldStrain(yieldStrain);
        return body.withMaterial(
                size > 0 ? material.withStiffness(Numbers.rounded(firmness * series * mass / size, 3)) : material);
    }
}
