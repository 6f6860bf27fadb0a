package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Box;
import org.jspecify.annotations.Nullable;

/**
 * What exports show unless told otherwise.
 *
 * @param region m, at frame 0
 * @param follow index of the body that the region travels with
 */
@Internal
public record View(@Nullable Box region, @Nullable Integer follow) {
    public static final View NONE = new View(null, null);

    public View {
        if (region != null) {
            region.corners().forEach(corner -> Ranges.finite("region", corner));
            if (!(region.width() > 0 && region.height() > 0)) {
                throw new InvalidSceneException("region", "must have left less than right, and bottom less than top");
            }
        }
    }

    public View withRegion(@Nullable Box region) {
        return new View(region, follow);
    }

    public View withFollow(@Nullable Integer follow) {
        return new View(region, follow);
    }
}
