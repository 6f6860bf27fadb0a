package app.wobble.ui.exports;

import app.wobble.export.Clip;
import app.wobble.export.Format;
import app.wobble.export.RecordedRun;
import app.wobble.playback.Loop;
import app.wobble.scene.frame.Frame;
import app.wobble.ui.Layouts;
import java.util.ArrayList;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.VBox;

/** Which run an export takes, and which part of it. */
final class TimeFields {
    private static final String RECORDED = "As recorded, with your edits";
    private static final String FRESH = "Fresh, from the start";

    private static final int FRESH_SECONDS = 5;

    /** Frames: how far three decimals of a second can be from the frame that they stand for. */
    private static final double ROUNDING = 0.031;

    private final Runnable changed;
    private final List<ClipFields> clips = new ArrayList<>();

    @FXML
    private VBox all;

    @FXML
    private ChoiceBox<String> run;

    @FXML
    private Row momentRow;

    @FXML
    private NumberField moment;

    @FXML
    private VBox clipBox;

    @FXML
    private Row rateRow;

    @FXML
    private NumberField rate;

    @FXML
    private Button addClip;

    TimeFields(Runnable changed) {
        this.changed = changed;
    }

    @FXML
    void initialize() {
        NumberField.onTyped(changed, moment, rate);
        rate.suggest(30);
        run.getItems().setAll(RECORDED, FRESH);
        run.valueProperty().addListener((property, before, now) -> changed.run());
        addClip();
    }

    @FXML
    void addClip() {
        ClipFields clip = new ClipFields(changed);
        clipBox.getChildren().add(Layouts.load(ClipFields.class, "clip.fxml", type -> clip));
        clip.remove.setOnAction(event -> {
            clips.remove(clip);
            clipBox.getChildren().remove(clip.node);
            changed.run();
        });
        clips.add(clip);
        changed.run();
    }

    boolean fresh() {
        return !all.isVisible() || FRESH.equals(run.getValue());
    }

    /** Forgets the times of another run, unless they are of several clips. One that has hardly begun is no use as a recording. */
    void startOver(Footage footage) {
        if (clips.size() == 1) {
            List.of(moment, clips.get(0).from, clips.get(0).to).forEach(NumberField::forgetTyping);
            run.setValue(footage.recorded().frames().size() > 2 ? RECORDED : FRESH);
        }
    }

    void suit(Format format, Footage footage) {
        // A web page runs the scene from its start.
        all.setVisible(format != Format.HTML);
        momentRow.setVisible(format.isStill());
        clipBox.setVisible(!format.isStill());
        rateRow.setVisible(!format.isStill());
        addClip.setVisible(format.holdsClips());
        RecordedRun recorded = footage.recorded();
        moment.suggest(seconds(footage.shown()));
        for (ClipFields clip : clips) {
            clip.node.setVisible(format.holdsClips() || clips.indexOf(clip) == 0);
            clip.suit(format, clips.size() == 1);
            clip.from.suggest(
                    fresh() ? 0 : seconds(footage.loop().map(Loop::from).orElse(recorded.first())));
            clip.to.suggest(
                    fresh()
                            ? FRESH_SECONDS
                            : seconds(footage.loop().map(Loop::to).orElse(recorded.last())));
        }
    }

    List<Clip> clips(Format format, Footage footage) {
        if (format.isStill()) {
            return List.of(Clip.still(format == Format.HTML ? 0 : time(moment, footage)));
        }
        return clips.stream()
                .filter(clip -> clip.node.isVisible())
                .map(clip -> {
                    double start = time(clip.from, footage);
                    double end = time(clip.to, footage);
                    if (end <= start) {
                        throw new IllegalArgumentException("The end must come after the start.");
                    }
                    return clip.dress(Clip.lasting(start, end - start, (int) rate.value()));
                })
                .toList();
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
