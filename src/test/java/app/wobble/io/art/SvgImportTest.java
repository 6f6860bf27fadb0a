package app.wobble.io.art;

import static app.wobble.io.art.Arts.area;
import static app.wobble.io.art.Arts.bounds;
import static app.wobble.io.art.Arts.colorNear;
import static app.wobble.io.art.Arts.drawing;
import static app.wobble.io.art.Arts.svg;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Imported;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SvgImportTest {
    @Test
    void aStrokedCircleIsARingOfItsColourAboveAFloor() {
        Scene scene = drawing("<circle cx='50' cy='50' r='25' fill='none' stroke='#28c' stroke-width='10'/>")
                .scene();
        Body ring = scene.bodies().get(0);
        assertThat(area(ring)).isCloseTo(Math.PI * (1.5 * 1.5 - 1), within(0.08));
        assertThat(ring.traits().color().hex()).isEqualTo("#2288cc");
        assertThat(ring.image()).isNull();
        assertThat(scene.settings().walls().bottom()).isLessThan(bounds(ring).bottom());
    }

    @Test
    void shapesThatTouchAreOnePieceWhichWearsBothColoursWithNoFringe() throws IOException {
        List<Body> bodies = drawing("<rect width='40' height='33.3' fill='red'/>"
                        + "<rect y='33.3' width='40' height='30' fill='blue'/>")
                .scene()
                .bodies();
        assertThat(bodies).hasSize(1);
        assertThat(colorNear(bodies.get(0), new Vec2(0, 9))).isEqualTo(0xffff0000);
        assertThat(colorNear(bodies.get(0), new Vec2(9, 0))).isEqualTo(0xff0000ff);
    }

    @Test
    void theBackgroundGoesAndTheLayoutStays() {
        Imported imported = drawing("<rect width='100' height='100' fill='white'/><g transform='translate(30 30)'>"
                + "<rect width='10' height='20'/><rect x='20' width='10' height='10' opacity='0.3'/></g>");
        List<Body> bodies = imported.scene().bodies();
        assertThat(bodies).hasSize(2);
        assertThat(area(bodies.get(0))).isCloseTo(2, within(0.01));
        assertThat(bounds(bodies.get(1)).left() - bounds(bodies.get(0)).left()).isCloseTo(2, within(0.005));
        assertThat(bounds(bodies.get(1)).top()).isCloseTo(bounds(bodies.get(0)).top(), within(0.005));
        assertThat(imported.notes()).singleElement().asString().contains("background");
    }

    @Test
    void manyDotsBecomeABodyEachAndManyHolesAllStayOpen() {
        String dots = IntStream.range(0, 144)
                .mapToObj(i -> "M" + (4 + 8 * (i % 12)) + " " + (6 + 8 * (i / 12)) + "a2 2 0 1 0 4 0a2 2 0 1 0 -4 0Z")
                .collect(joining());
        List<Body> separate = drawing("<path d='" + dots + "'/>").scene().bodies();
        assertThat(separate)
                .hasSize(144)
                .allSatisfy(dot ->
                        assertThat(area(dot)).isCloseTo(Math.PI * Math.pow(2 * 3.0 / 92, 2), withinPercentage(4)));

        List<Body> pierced = drawing("<path fill-rule='evenodd' d='M2 2H98V98H2Z" + dots + "'/>")
                .scene()
                .bodies();
        assertThat(pierced).hasSize(1);
        Body plate = pierced.get(0);
        // Euler's formula: corners less edges plus triangles is one less the holes.
        assertThat(plate.particles().size()
                        - plate.springs().size()
                        + plate.cells().size())
                .isEqualTo(1 - 144);
        assertThat(area(plate)).isCloseTo(9 * (1 - 144 * Math.PI * 4 / (96 * 96)), withinPercentage(2));
    }

    @Test
    void aLineOfCountlessDashesBecomesSolid() {
        Imported imported = drawing("<path d='M10 50H1e12' stroke='red' stroke-width='9' stroke-dasharray='20 5'/>");
        assertThat(imported.scene().bodies()).hasSize(1);
        assertThat(imported.notes()).anyMatch(note -> note.contains("Dashes"));
    }

    @Test
    void aHairlineIsWidenedAndKeepsWhatItJoinsTogether() {
        Imported imported = drawing("<circle cx='10' cy='50' r='8'/><circle cx='90' cy='50' r='8'/>"
                + "<path d='M10 50H90' stroke='black' stroke-width='0.1'/>");
        assertThat(imported.scene().bodies()).hasSize(1);
        assertThat(imported.notes()).singleElement().asString().contains("widened");
    }

    @Test
    void anArrowHasItsHeadAndItsColour() {
        Body arrow = drawing("<marker id='m' overflow='visible'><path d='M0-2L4 0L0 2z' fill='lime'/></marker>"
                        + "<path d='M10 50h40' stroke='hsl(120, 100%, 50%)' stroke-width='5' marker-end='url(#m)'/>")
                .scene()
                .bodies()
                .get(0);
        assertThat(bounds(arrow).height()).isCloseTo(1, within(0.02));
        assertThat(arrow.traits().color().hex()).isEqualTo("#00ff00");
        assertThat(arrow.image()).isNull();
    }

    @Test
    void aDrawingWithNoPageIsTakenWhole() {
        Imported imported = Artwork.fromSvg("<svg><circle cx='500' cy='-40' r='300'/></svg>".getBytes(UTF_8), "art")
                .toScene(ArtOptions.DEFAULT);
        assertThat(area(imported.scene().bodies().get(0))).isCloseTo(Math.PI * 1.5 * 1.5, within(0.1));
        assertThat(imported.notes()).isEmpty();
    }

    @Test
    void anObstacleKeepsItsHoleOpen() {
        Scene scene = Artwork.fromSvg(svg("<path fill-rule='evenodd' d='M5 5h90v90H5zM35 35h30v30H35z'/>"), "art")
                .toScene(new ArtOptions(3, 24, true))
                .scene();
        assertThat(scene.bodies()).isEmpty();
        assertThat(scene.obstacles().stream()
                        .mapToDouble(part -> Polygons.signedArea(
                                Polygons.flatten(part.shape().points())))
                        .sum())
                .isCloseTo(8, within(0.02));
    }

    @Test
    void noOtherFileIsRead(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.svg"), "<rect id='a' x='50' width='9' height='9'/>");
        String text = "<!DOCTYPE svg SYSTEM 'absent.dtd' [<!ENTITY other SYSTEM '" + other.toUri() + "'>]>"
                + "<svg viewBox='0 0 99 99'><rect width='9' height='9'/>&other;<use href='" + other.toUri()
                + "#a'/></svg>";
        Imported imported = Artwork.fromSvg(text.getBytes(UTF_8), "art").toScene(ArtOptions.DEFAULT);
        assertThat(imported.scene().bodies()).hasSize(1);
        assertThat(imported.notes()).singleElement().asString().contains("other files");
    }

    @Test
    void whatCannotBeUsedIsRefusedWithItsCause() {
        assertRefused("<svg>\n<path d='M0".getBytes(UTF_8), "line 2");
        assertRefused("<html/>".getBytes(UTF_8), "not an SVG");
        assertRefused(svg(""), "nothing is drawn");
        assertRefused(svg("<g id='a'><use href='#a'/></g>"), "\"a\" refers to itself");
        assertRefused(svg("<g>".repeat(300) + "</g>".repeat(300)), "200 levels");
    }

    @Test
    void aSmallFileThatExpandsHugelyIsRefused() {
        String copies = IntStream.range(1, 12)
                .mapToObj(i -> "<g id='a" + i + "'>" + ("<use href='#a" + (i - 1) + "'/>").repeat(10) + "</g>")
                .collect(joining());
        assertRefused(svg("<rect id='a0' width='5' height='5'/>" + copies), "100,000 elements");
        String entities = IntStream.range(1, 10)
                .mapToObj(i -> "<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>")
                .collect(joining());
        assertRefused(("<!DOCTYPE svg [<!ENTITY e0 'a'>" + entities + "]><svg>&e9;</svg>").getBytes(UTF_8), "entities");
    }

    private static void assertRefused(byte[] content, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Artwork.fromSvg(content, "art"))
                .withMessageContaining(cause);
    }

    @Test
    void aShadowAddsNothingToTheShapeAndIsTold() {
        Imported made = drawing(
                "<filter id='f' width='2' height='2'><feDropShadow dx='20' dy='0' stdDeviation='1'/></filter><rect x='10' y='10' width='40' height='40' fill='red' filter='url(#f)'/>");
        assertThat(area(made.scene().bodies().get(0))).isCloseTo(9, within(0.1));
        assertThat(made.notes()).singleElement().asString().contains("only within the shapes");
    }

    @Test
    void anEvenOddClipLeavesItsHoleOpen() {
        Imported made = drawing(
                "<clipPath id='c'><path clip-rule='evenodd' d='M10 10H70V70H10zM25 25H55V55H25z'/></clipPath><rect x='5' y='5' width='80' height='80' clip-path='url(#c)'/>");
        assertThat(area(made.scene().bodies().get(0))).isCloseTo(0.75 * 9, within(0.1));
    }

    @Test
    void aDrawingOfThousandsOfCoatsIsRefusedBeforeItIsPainted() {
        assertThatThrownBy(() -> drawing("<circle cx='50' cy='50' r='40'/>".repeat(2_100)))
                .hasMessageContaining("limit of 2,000 coats");
    }

    @Test
    void stylesThatAreCutShortAreToldAndSpoilNoOthers() {
        Imported made = drawing(
                "<style>rect { stroke: /* blue</style><rect x='9' y='9' width='9' height='9' style='fill:red;font-family:\"Sans'/>");
        assertThat(made.scene().bodies().get(0).traits().color().hex()).isEqualTo("#ff0000");
        assertThat(made.notes()).singleElement().asString().contains("not understood");
    }

    @Test
    void aRuleWithNoSelectorAppliesToNothing() {
        Imported made =
                drawing("<style>rect { fill: red } 50% { fill: blue }</style><rect x='9' y='9' width='9' height='9'/>");
        assertThat(made.scene().bodies().get(0).traits().color().hex()).isEqualTo("#ff0000");
    }
}
