package app.wobble.ui.exports;

import static app.wobble.ui.exports.Rows.choice;
import static app.wobble.ui.exports.Rows.row;
import static app.wobble.ui.exports.Rows.unit;

import app.wobble.editor.controls.Scale;
import app.wobble.export.Clip;
import app.wobble.export.Format;
import app.wobble.export.RecordedRun;
import app.wobble.playback.Loop;
import app.wobble.scene.frame.Frame;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;

/** Which run an export takes, and which part of it. */
final class TimeFields {
    private static final String RECORDED = "As recorded, with your edits";
    private static final String FRESH = "Fresh, from the start";
    private static final Scale SECONDS = Scale.linear("s", 0, 86_400);
    private static final int FRESH_SECONDS = 5;

    /** Frames: how far three decimals of a second can be from the frame that they stand for. */
    private static final double ROUNDING = 0.031;

    private final ChoiceBox<String> run = choice("run", "Run", List.of(RECORDED, FRESH));
    private final NumberField moment;
    private final NumberField from;
    private final NumberField to;
    private final NumberField rate;
    private final Node runRow = row("Run", run);
    private final Node momentRow;
    private final Node rangeRow;
    private final Node rateRow;

    TimeFields(Runnable changed) {
        moment = new NumberField("Moment", SECONDS, changed);
        from = new NumberField("Start", SECONDS, changed);
        to = new NumberField("End", SECONDS, changed);
        rate = new NumberField("Frame rate", Scale.whole(1, 60, Clip.HIGHEST_RATE), changed);
        rate.suggest(30);
        momentRow = row("Moment", moment.node, unit("s"));
        rangeRow = row("From", from.node, unit("to"), to.node, unit("s"));
        rateRow = row("Frame rate", rate.node, unit("fps"));
        run.valueProperty().addListener((property, before, now) -> changed.run());
    }

    List<Node> rows() {
        return List.of(runRow, momentRow, rangeRow, rateRow);
    }

    boolean fresh() {
        return !runRow.isVisible() || FRESH.equals(run.getValue());
    }

    /** Forgets the times of another run. One that has hardly begun is no use as a recording. */
    void startOver(Footage footage) {
        List.of(moment, from, to).forEach(NumberField::forgetTyping);
        run.setValue(footage.recorded().frames().size() > 2 ? RECORDED : FRESH);
    }

    void suit(Format format, Footage footage) {
        // A web page runs the scene from its start.
        runRow.setVisible(format != Format.HTML);
        momentRow.setVisible(format.isStill() && format != Format.HTML);
        rangeRow.setVisible(!format.isStill());
        rateRow.setVisible(!format.isStill());
        RecordedRun recorded = footage.recorded();
        moment.suggest(seconds(footage.shown()));
        from.suggest(fresh() ? 0 : seconds(footage.loop().map(Loop::from).orElse(recorded.first())));
        to.suggest(
                fresh() ? FRESH_SECONDS : seconds(footage.loop().map(Loop::to).orElse(recorded.last())));
    }

    Clip clip(Format format, Footage footage) {
        if (format.isStill()) {
            return Clip.still(format == Format.HTML ? 0 : time(moment, footage));
        }
        double start = time(from, footage);
        double end = time(to, footage);
        if (end <= start) {
            throw new IllegalArgumentException("The end must come after the start.");
        }
        return Clip.lasting(start, end - start, (int) rate.value());
    }

    private double time(NumberField field, Footage footage) {
        double frames = field.value() * Frame.PER_SECOND;
        double exact = Math.abs(frames - Math.rint(frames)) < ROUNDING ? Math.rint(frames) : frames;
        RecordedRun recorded = footage.recorded();
        if (!fresh() && (exact < recorded.first() || exact > recorded.last())) {
            throw new IllegalArgumentException(
                    "The recording runs from " + NumberField.spell(seconds(recorded.first())) + " to "
                            + NumberField.spell(seconds(recorded.last())) + " s. For other times, choose a fresh run.");
        }
        return seconds(exact);
    }

    private static double seconds(double frames) {
        return frames / Frame.PER_SECOND;
    }
}
