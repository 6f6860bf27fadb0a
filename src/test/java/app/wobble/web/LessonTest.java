package app.wobble.web;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.editor.FakeUser;
import app.wobble.editor.Selection;
import app.wobble.editor.instruments.Instruments;
import app.wobble.editor.instruments.Plot;
import app.wobble.editor.tools.ToolKind;
import app.wobble.export.Clip;
import app.wobble.export.Export;
import app.wobble.export.Format;
import app.wobble.export.FreshRun;
import app.wobble.export.Picture;
import app.wobble.export.PictureSize;
import app.wobble.geometry.Box;
import app.wobble.instruments.Annotations;
import app.wobble.instruments.Instrument;
import app.wobble.instruments.plot.Quantity;
import app.wobble.render.Look;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A teacher's job from an empty room to a web page. */
class LessonTest extends InBrowser {
    @Test
    void twoKilogramsOnACoilSwingAsInTheTextbookInThePlotAndOnThePage() throws Exception {
        FakeUser user = new FakeUser().openRoomWith();
        user.choose(ToolKind.PARTICLE)
                .click(5, 6)
                .click(5, 4.5)
                .choose(ToolKind.SPRING)
                .drag(5, 6, 5, 4.5)
                .choose(ToolKind.PIN)
                .click(5, 6)
                .choose(ToolKind.SELECT);
        user.click(5, 5.25).type("Own stiffness", "50").toggle("Drawn as a coil");
        user.editor.select(Selection.of(user.body(0)));
        user.type("Total mass", "2").slide("Damping", 0).direct("Total mass", "Slider for the viewer");
        assertThat(user.editor.scene().sliders().get(0).label()).isEqualTo("Total mass, kg");
        Plot plot = new Plot(user.editor);
        plot.setQuantity(Quantity.POSITION);
        user.play(330);
        assertThat(plot.data().peaks().period())
                .hasValueCloseTo(2 * Math.PI * Math.sqrt(2 / 50.0), withinPercentage(1));

        Annotations annotations = new Instruments(user.editor)
                .annotations(Set.of(Instrument.FORCES), List.of(), plot.graph().orElseThrow());
        Picture picture =
                new Picture(new PictureSize(800, 600), new Box(0, 0, 10, 8), true, Look.DEFAULT, null, annotations);
        new Export(Format.HTML, picture, Clip.still(0))
                .save(new FreshRun(user.scene(), "lesson", 1), folder.resolve("lesson.html"), share -> {});
        browser.open("lesson.html");
        assertThat(browser.run("""
      const written = new Set();
      const {fillText} = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) { written.add(text); fillText.call(this, text, ...rest); };
      const player = await window.wobble;
      await until(() => player.world.frameNumber() > 20);
      const slider = player.shadowRoot.querySelector('input[type=range]');
      slider.value = slider.max;
      slider.dispatchEvent(new Event('input', {bubbles: true}));
      await frames(10);
      return [...written].join();
      """)).contains("weight 19.6 N", "springs", "Position (m)", "weight 78.5 N");
    }
}
