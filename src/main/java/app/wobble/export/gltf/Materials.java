package app.wobble.export.gltf;

import app.wobble.render.surface.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The unlit materials of a glTF file. Those that show one picture share its texture. */
final class Materials {
    private final GlbFile file;
    private final Map<String, Integer> textures = new HashMap<>();

    Materials(GlbFile file) {
        this.file = file;
    }

    /** Returns its index. A picture, as a data URL, takes the place of the colour. */
    int add(int color, @Nullable String image) {
        Map<String, Object> surface = image != null
                ? Map.of(
                        "baseColorTexture",
                        Map.of("index", textures.computeIfAbsent(image, this::addTexture)),
                        "metallicFactor",
                        0)
                : Map.of(
                        "baseColorFactor",
                        List.of(linear(color >> 16), linear(color >> 8), linear(color), (color >>> 24) / 255.0),
                        "metallicFactor",
                        0);
        return file.add(
                "materials",
                Map.of(
                        "pbrMetallicRoughness",
                        surface,
                        "doubleSided",
                        true,
                        "alphaMode",
                        image != null || color >>> 24 < 255 ? "BLEND" : "OPAQUE",
                        "extensions",
                        Map.of("KHR_materials_unlit", Map.of())));
    }

    private int addTexture(String url) {
        int image = file.add(
                "images",
                Map.of(
                        "bufferView",
                        file.view(Texture.of(url).orElseThrow().png(), GlbFile.OTHER),
                        "mimeType",
                        "image/png"));
        int clamp = 33071;
        return file.add(
                "textures",
                Map.of("source", image, "sampler", file.add("samplers", Map.of("wrapS", clamp, "wrapT", clamp))));
    }

    /** From the low byte of an sRGB colour. */
    private static double linear(int channel) {
        double encoded = (channel & 255) / 255.0;
        return encoded <= 0.04045 ? encoded / 12.92 : Math.min(1, StrictMath.pow((encoded + 0.055) / 1.055, 2.4));
    }
}
