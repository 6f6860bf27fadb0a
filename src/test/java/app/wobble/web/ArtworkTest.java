package app.wobble.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.io.art.Artwork;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Imported;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Imported drawings beside what Chromium shows of them. Each is on a square from 10 to 90 of its page. */
class ArtworkTest extends InBrowser {
    private static final String GROUND = "<rect id='ground' x='10' y='10' width='80' height='80' fill='#48c'/>";
    private static final String BOX = "x='25' y='25' width='50' height='50'";

    /** A grey PNG of 40 by 20 pixels whose left end is dark, with EXIF orientation 6. */
    private static final String TURNED = "data:image/png;base64,"
            + "iVBORw0KGgoAAAANSUhEUgAAACgAAAAUCAAAAADaLSBnAAAAGmVYSWZNTQAqAAAACAABARIAAwAAAAEABgAAAAAAAN"
            + "ZnS2kAAAAXSURBVHjaYzBAAgfwAIZRhaMKRxWCAACGY9EQ3pe6fAAAAABJRU5ErkJggg==";

    static Stream<String> drawings() {
        Stream<String> colors = Stream.of(
                        "#f00;fill:color(display-p3 .2 .7 .4)",
                        "#f00;fill:nonsense(1)",
                        "light-dark(#fc0, #003)",
                        "rgb(10 200 30 / 50%)",
                        "rgba(10%,60%,30%,.8)",
                        "hsl(.3turn 60% 40%)",
                        "hwb(200 20% 30%)",
                        "lab(60 -30 40)",
                        "lch(55% 45 300deg)",
                        "oklab(.7 .1 -.05)",
                        "oklch(70% .12 140)",
                        "color(srgb-linear .2 .5 .1)",
                        "color(a98-rgb .4 .6 .3)",
                        "color(prophoto-rgb .5 .4 .3)",
                        "color(rec2020 .5 .4 .6)",
                        "color(xyz .3 .3 .2)",
                        "color-mix(in srgb, red 30%, teal)",
                        "color-mix(in oklab, gold, navy)",
                        "RebeccaPurple",
                        "#8f38",
                        "var(--none, orange)",
                        "var(--Tint);--Tint:hsl(var(--hue) 80% 50%);--hue:100",
                        "currentColor;color:oklch(.6 .1 30)")
                .map(color -> "<rect " + BOX + " style='fill:" + color + "'/>");
        Stream<String> sheets = Stream.of(
                        "#b{fill:red} .a{fill:lime} rect{fill:gold}",
                        "g .a{fill:red} .a{fill:lime}",
                        "svg > g > rect.a{fill:red} svg > .a{fill:lime}",
                        ".a{fill:red!important} #b{fill:lime}",
                        ".a{fill:red} .A{fill:lime}",
                        ":root{--c:#e31} .a{fill:var(--c)}",
                        "rect:not(#ground):first-child{fill:red}",
                        "#ground + g [x='25']{fill:red}",
                        ":is(.z, .a){fill:red} :where(#b){fill:lime}",
                        "g :nth-child(2n+1){fill:red} .a:hover{fill:lime}",
                        ".a{fill:red} @media (prefers-color-scheme: dark){.a{fill:lime}} @media print{.a{fill:lime}}",
                        "@supports (color: light-dark(#000, #fff)){.a{fill:light-dark(red, lime)}}",
                        ".a{fill:red;fill:color(display-p3 .8 .3 .1)}",
                        "svg{color-scheme:dark} .a{fill:light-dark(red, lime)}",
                        "@layer low{#b{fill:lime}} .a{fill:red}",
                        "g{fill:red} .a{fill:inherit;stroke:gold;stroke-width:14px}")
                .map(sheet ->
                        "<style>" + sheet + "</style>GROUND<g><rect id='b' class='a' fill='pink' " + BOX + "/></g>");
        Stream<String> blends = Stream.of(
                        "multiply",
                        "screen",
                        "overlay",
                        "darken",
                        "lighten",
                        "color-dodge",
                        "color-burn",
                        "hard-light",
                        "soft-light",
                        "difference",
                        "exclusion",
                        "hue",
                        "saturation",
                        "color",
                        "luminosity")
                .map(mode -> "<g style='mix-blend-mode:" + mode + "' opacity='.8'><rect fill='#e94' " + BOX + "/></g>");
        Stream<String> others = Stream.of(
                "<linearGradient id='g'><stop style='stop-color:hsl(30 60% 60%)'/><stop offset='1' stop-color='lime'/></linearGradient><rect style=\"fill:url('#g')\" "
                        + BOX + "/>",
                "<clipPath id='c'><path clip-rule='evenodd' d='M20 20H80V80H20zM35 35H65V65H35z'/></clipPath><rect fill='red' clip-path='url(#c)' "
                        + BOX + "/>",
                "<clipPath id='c' style='clip-rule:evenodd'><path d='M20 20H80V80H20zM35 35H65V65H35z'/><circle cx='50' cy='50' r='6'/></clipPath><rect fill='red' clip-path='url(\"#c\")' "
                        + BOX + "/>",
                "<clipPath id='c'><path fill-rule='evenodd' d='M20 20H80V80H20zM35 35H65V65H35z'/></clipPath><rect fill='red' clip-path='url(#c)' "
                        + BOX + "/>",
                "<defs><path id='p' d='M20 20H80V80H20zM35 35H65V65H35z'/></defs><clipPath id='c'><use href='#p' clip-rule='evenodd'/></clipPath><rect fill='red' clip-path='url(#c)' "
                        + BOX + "/>",
                "<rect x='25' y='44' width='50' height='12' style='/* a; b */ FILL : red;;transform:translate(-10px, 10px) rotate(0deg)'/>",
                "<g style='isolation:isolate'><rect fill='#e94' style='mix-blend-mode:multiply' " + BOX + "/></g>",
                "<filter id='f' x='-1' y='-1' width='3' height='3'><feGaussianBlur stdDeviation='3'/></filter><rect fill='red' filter='url(#f)' "
                        + BOX + "/>",
                "<rect fill='red' style='filter:blur(3px)' " + BOX + "/>",
                "<image preserveAspectRatio='none' href='" + TURNED + "' " + BOX + "/>",
                "<pattern id='p' width='1' height='1' patternContentUnits='objectBoundingBox'><use href='#i' transform='scale(.05 .025)'/></pattern>"
                        + "<defs><image id='i' width='20' height='40' href='" + TURNED
                        + "'/></defs><rect fill='url(#p)' " + BOX + "/>",
                "<filter id='f' color-interpolation-filters='sRGB'><feColorMatrix in='SourceAlpha' values='0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0' result='hard'/><feOffset dy='12'/><feGaussianBlur stdDeviation='2'/>"
                        + "<feComposite in2='hard' operator='arithmetic' k2='-1' k3='1'/><feColorMatrix values='0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 .6 0'/><feBlend in2='SourceGraphic'/></filter><rect fill='gold' filter='url(#f)' "
                        + BOX + "/>");
        return Stream.of(colors, sheets, blends, others)
                .flatMap(kind -> kind)
                .map(inner -> inner.contains("GROUND") ? inner.replace("GROUND", GROUND) : GROUND + inner);
    }

    @ParameterizedTest
    @MethodSource("drawings")
    void theBodyWearsWhatChromiumShows(String inner) throws Exception {
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' width='100' height='100'>" + inner
                + "</svg>";
        String[] seen = browser.run("""
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(given[0])}`;
      await image.decode();
      const context = new OffscreenCanvas(100, 100).getContext('2d');
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, 100, 100).data.join();
      """, svg).split(",", -1);
        Imported imported =
                Artwork.fromSvg(svg.getBytes(StandardCharsets.UTF_8), "art").toScene(new ArtOptions(0.8, 2, false));
        Body body = imported.scene().bodies().get(0);
        BufferedImage worn = ImageIO.read(
                new ByteArrayInputStream(Base64.getDecoder().decode(body.image().split(",", 2)[1])));
        Box uv = Box.around(
                Polygons.flatten(body.particles().stream().map(Particle::uv).toList()));
        for (int[] at : new int[][] {{15, 15}, {22, 50}, {30, 30}, {40, 60}, {50, 50}, {70, 70}}) {
            int own = worn.getRGB((int) (worn.getWidth() * (uv.left() + uv.width() * (at[0] - 9.5) / 80)), (int)
                    (worn.getHeight() * (uv.bottom() + uv.height() * (at[1] - 9.5) / 80)));
            for (int channel = 0; channel < 3; channel++) {
                // Blurs are approximated differently.
                assertThat(own >> (16 - 8 * channel) & 255)
                        .as("at %d, %d, noting %s", at[0], at[1], imported.notes())
                        .isCloseTo(
                                Integer.parseInt(seen[4 * (100 * at[1] + at[0]) + channel]),
                                within(inner.contains("lur") ? 14 : 3));
            }
        }
    }
}
