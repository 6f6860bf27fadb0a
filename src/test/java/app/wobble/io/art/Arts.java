package app.wobble.io.art;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Imported;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Comparator;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Makes artwork for tests, and measures what it becomes. */
final class Arts {
    private Arts() {}

    static byte[] svg(String inner) {
        return ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>" + inner + "</svg>").getBytes(UTF_8);
    }

    static Imported drawing(String inner) {
        return Artwork.fromSvg(svg(inner), "art").toScene(ArtOptions.DEFAULT);
    }

    static Box bounds(Body body) {
        return Box.around(body.restShape());
    }

    static double area(Body body) {
        return body.cells().stream()
                .map(cell -> Stream.of(cell.a(), cell.b(), cell.c())
                        .map(i -> body.particles().get(i).position())
                        .toList())
                .mapToDouble(corners -> Math.abs(Polygons.signedArea(Polygons.flatten(corners))))
                .sum();
    }

    /** The colour that a body's picture has at the particle nearest to a point. */
    static int colorNear(Body body, Vec2 point) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(
                Base64.getDecoder().decode(body.image().substring(body.image().indexOf(',') + 1))));
        Particle nearest = body.particles().stream()
                .min(Comparator.comparingDouble(particle -> particle.position().distanceTo(point)))
                .orElseThrow();
        return image.getRGB(
                (int) (nearest.uv().x() * image.getWidth()), (int) (nearest.uv().y() * image.getHeight()));
    }
}
