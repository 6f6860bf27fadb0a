package app.wobble.editor.edits;

import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.surface.Texture;
import app.wobble.scene.Body;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Lays a picture over a body, by its particles' places in the picture. */
public final class Pictures {
    private Pictures() {}

    /**
     * A first picture just covers the rest shape. One that replaces another keeps that one's middle and width.
     *
     * @param url a PNG that can be decoded
     */
    public static Body laid(Body body, String url) {
        double aspect = Texture.of(url).orElseThrow().aspect();
        Optional<Texture> old = Optional.ofNullable(body.image())
                .filter(image -> isPlaced(body))
                .flatMap(Texture::of);
        if (old.isPresent()) {
            double factor = aspect / old.orElseThrow().aspect();
            return mapped(body, uv -> new Vec2(uv.x(), 0.5 + (uv.y() - 0.5) * factor))
                    .withImage(url);
        }
        Box box = body.particles().stream()
                .map(particle ->
                        Box.between(particle.position(), particle.position()).grown(particle.radius()))
                .reduce(Box.EMPTY, Box::union);
        double width = Math.max(box.width(), box.height() * aspect);
        return body.mapParticles(particle -> {
                    Vec2 arm = particle.position().minus(box.center());
                    return particle.withUv(new Vec2(0.5 + arm.x() / width, 0.5 - arm.y() * aspect / width));
                })
                .withImage(url);
    }

    public static Body removed(Body body) {
        return body.withImage(null).mapParticles(particle -> particle.withUv(null));
    }

    /** Whether the body spans some of a picture. */
    public static boolean isPlaced(Body body) {
        return body.image() != null && !span(body).isEmpty() && span(body).longerSide() > 0;
    }

    /** How far the picture's middle lies to the right of the body's and above it, in shares of the picture. */
    public static Vec2 shift(Body body) {
        Vec2 middle = span(body).center();
        return new Vec2(Math.rint(1e9 * (0.5 - middle.x())) / 1e9, Math.rint(1e9 * (middle.y() - 0.5)) / 1e9);
    }

    public static Body withShift(Body body, Vec2 shift) {
        Vec2 change = shift.minus(shift(body));
        return mapped(body, uv -> new Vec2(uv.x() - change.x(), uv.y() + change.y()));
    }

    /** At 1 the particles reach from one edge of the picture to the other. */
    public static double scale(Body body) {
        return 1 / span(body).longerSide();
    }

    public static Body withScale(Body body, double scale) {
        Vec2 middle = span(body).center();
        double factor = scale(body) / scale;
        return mapped(body, uv -> uv.minus(middle).times(factor).plus(middle));
    }

    private static Box span(Body body) {
        return Box.around(Polygons.flatten(body.particles().stream()
                .flatMap(particle -> Stream.ofNullable(particle.uv()))
                .toList()));
    }

    private static Body mapped(Body body, UnaryOperator<Vec2> change) {
        return body.mapParticles(particle -> {
            Vec2 uv = particle.uv();
            return uv == null ? particle : particle.withUv(change.apply(uv));
        });
    }
}
