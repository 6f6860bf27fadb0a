package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.direction.Keyframes;
import app.wobble.editor.direction.TargetNames;
import app.wobble.editor.direction.TargetSelection;
import app.wobble.render.LabelPainter;
import app.wobble.render.Palette;
import app.wobble.scene.Drive;
import app.wobble.scene.Label;
import app.wobble.scene.Rgba;
import app.wobble.scene.Slider;
import app.wobble.scene.Target;
import app.wobble.scene.View;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The controls of what is there for whoever watches or plays the scene: labels, sliders and the view. */
final class ViewerControls {
    /** A list in the inspector shows no more than this many things. */
    private static final int MOST_LISTED = 40;

    private final Editor editor;

    ViewerControls(Editor editor) {
        this.editor = editor;
    }

    Section labels() {
        Targets<Label> labels = new Targets<>(
                editor,
                () -> editor.scene().labels().stream()
                        .filter(editor.selection()::has)
                        .toList(),
                (scene, edit) -> scene.withLabels(scene.labels().stream()
                        .map(label -> editor.selection().has(label) ? edit.apply(label) : label)
                        .toList()));
        return new Section(
                "Label",
                () -> Targets.counted(labels.list().size(), "label", "labels"),
                labels::any,
                List.of(
                        labels.paragraph(
                                "Text",
                                "Plain text. Shift+Enter begins another line.",
                                Label::text,
                                (label, text) -> label.withText(Objects.requireNonNullElse(text, ""))),
                        labels.knob(
                                "Size",
                                "The height of its type.",
                                Scale.logarithmic("m", 0.1, 3),
                                Label::size,
                                Label::withSize),
                        new Control.Swatch(
                                "Text colour",
                                "Written #rrggbb, or #rrggbbaa with opacity.",
                                () -> new Rgba(
                                        labels.any()
                                                ? LabelPainter.colorOf(
                                                        labels.list().get(0),
                                                        editor.look().theme())
                                                : Palette.WHITE),
                                labels.colorEntry("Text colour", Label::color, Label::withColor)),
                        labels.index(
                                "Travels with",
                                "The number of a body. It counts from 0, as in the file.",
                                "nothing",
                                Label::body,
                                Label::withBody)));
    }

    Section sliders() {
        return new Section(
                "Viewer's sliders",
                () -> "",
                () -> !editor.scene().sliders().isEmpty(),
                List.of(new Control.Varying(
                        "Sliders",
                        () -> IntStream.range(
                                        0,
                                        Math.min(
                                                MOST_LISTED,
                                                editor.scene().sliders().size()))
                                .boxed()
                                .flatMap(this::slider)
                                .toList())));
    }

    Section view() {
        Targets<View> view = new Targets<>(
                editor,
                () -> List.of(editor.scene().view()),
                (scene, edit) -> scene.withView(edit.apply(scene.view())));
        return new Section(
                "View",
                () -> "what exports show",
                () -> !editor.scene().view().equals(View.NONE),
                List.of(
                        view.index(
                                "Follows",
                                "The number of the body that it travels with. The View tool sets this by a click.",
                                "nothing",
                                View::follow,
                                View::withFollow),
                        view.button("Remove the view", "Exports then show the whole scene.", old -> View.NONE)));
    }

    /** A way to each drive, also where its number is not on show. */
    Section drives() {
        return new Section(
                "Drives",
                () -> String.valueOf(editor.scene().drives().size()),
                () -> !editor.scene().drives().isEmpty(),
                List.of(new Control.Varying(
                        "Drives",
                        () -> editor.scene().drives().stream()
                                .limit(MOST_LISTED)
                                .map(Drive::target)
                                .map(this::drive)
                                .toList())));
    }

    private Control drive(Target target) {
        return new Control.Listed(
                target.toString(),
                TargetNames.of(editor.scene(), target),
                () -> editor.select(TargetSelection.ownerOf(editor.scene(), target)),
                () -> editor.edit(
                        "Remove drive",
                        scene -> Keyframes.withDrives(scene, List.of(target), drive -> Drive.of(target))));
    }

    private Stream<Control> slider(int index) {
        Target target = editor.scene().sliders().get(index).target();
        String name = "Slider " + (index + 1);
        Targets<Slider> slider = new Targets<>(
                editor,
                () -> editor.scene().sliders().stream().skip(index).limit(1).toList(),
                (scene, edit) ->
                        scene.withSliders(IntStream.range(0, scene.sliders().size())
                                .mapToObj(i -> i == index
                                        ? edit.apply(scene.sliders().get(i))
                                        : scene.sliders().get(i))
                                .toList()));
        return Stream.of(
                new Control.Listed(
                        name + ", " + target,
                        TargetNames.of(editor.scene(), target),
                        () -> editor.select(TargetSelection.ownerOf(editor.scene(), target)),
                        () -> editor.edit(
                                "Remove slider",
                                scene -> scene.withSliders(
                                        IntStream.range(0, scene.sliders().size())
                                                .filter(i -> i != index)
                                                .mapToObj(scene.sliders()::get)
                                                .toList()))),
                slider.text(name, "What the viewer sees it called.", "automatic", Slider::label, Slider::withLabel),
                new Control.Fields(
                        "From, to",
                        "The values at its two ends.",
                        "",
                        List.of(
                                slider.numberEntry(name + " from", Scale.any(""), Slider::min, Slider::withMin),
                                slider.numberEntry(name + " to", Scale.any(""), Slider::max, Slider::withMax))));
    }
}
