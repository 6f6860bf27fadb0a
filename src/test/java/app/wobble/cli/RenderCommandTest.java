package app.wobble.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.generate.Ball;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class RenderCommandTest {
    @TempDir
    Path folder;

    private Path room;

    @BeforeEach
    void saveTheRoom() throws IOException {
        room = Scenes.saved(Scenes.room(), folder);
    }

    @Test
    void aPngHasTheSizeAskedForAndItsFolderIsMade() throws IOException {
        BufferedImage usual = ImageIO.read(render("a.png", "").toFile());
        BufferedImage small =
                ImageIO.read(render("new/folder/b.PNG", "--size 641x360").toFile());

        assertThat(List.of(usual.getWidth(), usual.getHeight())).containsExactly(1280, 720);
        assertThat(List.of(small.getWidth(), small.getHeight())).containsExactly(641, 360);
    }

    @Test
    void anSvgHoldsACurvedOutlineAndNoMarkupFromAName() throws Exception {
        Path file = render("a.svg", "--seconds 1");
        Document svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());

        assertThat(svg.getDocumentElement().getTagName()).isEqualTo("svg");
        assertThat(svg.getElementsByTagName("b").getLength()).isZero();
        assertThat(Files.readString(file)).containsPattern(" d=\"[^\"]*[Cc]");
    }

    @Test
    void theRegionDecidesWhatIsSeenAndTransparentLeavesTheRestClear() throws IOException {
        room = Scenes.saved(Scene.of(Ball.DEFAULT.at(new Vec2(-3, 1))), folder);
        String options = "--size 100x100 --region -4,-2,0,2 --hide grid";

        BufferedImage clear =
                ImageIO.read(render("clear.png", options + " --transparent").toFile());
        BufferedImage opaque = ImageIO.read(render("opaque.png", options).toFile());

        assertThat(clear.getRGB(26, 26) >>> 24).isPositive();
        assertThat(clear.getRGB(75, 75) >>> 24).isZero();
        assertThat(opaque.getRGB(75, 75) >>> 24).isEqualTo(255);
    }

    @ParameterizedTest
    @ValueSource(strings = {"particles", "springs", "hull", "grid"})
    void eachLayerCanBeShownAndHidden(String layer) throws IOException {
        assertThat(Files.readString(render("shown.svg", "--show " + layer)))
                .isNotEqualTo(Files.readString(render("hidden.svg", "--hide " + layer)));
    }

    @Test
    void aTimeBetweenTwoFramesIsNeitherOfThem() throws IOException {
        List<String> pictures = new ArrayList<>();
        for (double frames : new double[] {12, 12.5, 13}) {
            pictures.add(Files.readString(render("a.svg", "--seconds " + frames / 60)));
        }

        assertThat(pictures).doesNotHaveDuplicates();
    }

    @Test
    void anEmptySceneCanBeDrawn() throws IOException {
        room = Scenes.saved(Scene.EMPTY, folder);

        assertThat(render("a.png", "")).isNotEmptyFile();
        assertThat(Files.readString(render("a.svg", ""))).doesNotContain("NaN", "Infinity");
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            a.bmp | --seconds 1             | must end in .png, .svg, .gif
            a.png | --size 640              | WIDTHxHEIGHT
            a.png | --size 0x10             | from 1 to the limit of 8192
            a.png | --size 9000x10          | from 1 to the limit of 8192
            a.png | --region 0,0,1          | LEFT,BOTTOM,RIGHT,TOP
            a.png | --region 1,0,0,1        | LEFT less than RIGHT
            a.png | --show bones            | particles, springs, hull, grid
            a.png | --show hull --hide hull | both --show and --hide
            """)
    void badUsageLeavesTheOldPictureAlone(String name, String options, String expected) throws IOException {
        Path old = Files.writeString(folder.resolve(name), "precious");

        Outcome.of(List.of("render", room, "-o", old), options).failed(2, expected);

        assertThat(old).hasContent("precious");
    }

    private Path render(String name, String options) {
        Path picture = folder.resolve(name);
        assertThat(Outcome.of(List.of("render", room, "-o", picture), options).succeeded())
                .isEmpty();
        return picture;
    }
}
