package app.wobble.render;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How a scene is drawn.
 *
 * @param layers what is shown besides the bodies' skins
 * @param transparent whether the background, the grid and the walls are left out
 * @param density pixels to a point, which line widths are given in
 * @param theme the colours of the room, and of marks
 */
public record Look(Set<Layer> layers, boolean transparent, double density, Theme theme) {
    public static final Look DEFAULT =
            new Look(Set.of(Layer.PARTICLES, Layer.SPRINGS, Layer.GRID), false, 1, Theme.DARK);

    public Look {
        layers = Set.copyOf(layers);
    }

    public boolean shows(Layer layer) {
        return layers.contains(layer);
    }

    public Look with(Layer layer, boolean shown) {
        return new Look(
                Arrays.stream(Layer.values())
                        .filter(each -> each == layer ? shown : shows(each))
                        .collect(Collectors.toSet()),
                transparent,
                density,
                theme);
    }

    public Look withTransparent(boolean transparent) {
        return new Look(layers, transparent, density, theme);
    }

    public Look withTheme(Theme theme) {
        return new Look(layers, transparent, density, theme);
    }

    public Look withDensity(double density) {
        return new Look(layers, transparent, density, theme);
    }
}
