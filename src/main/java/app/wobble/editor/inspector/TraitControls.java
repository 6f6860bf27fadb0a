package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Section;
import app.wobble.editor.objects.ObjectList;
import app.wobble.render.Palette;
import app.wobble.scene.Traits;
import java.util.List;

/** The controls that the selected bodies and obstacles have in common. */
final class TraitControls {
    private TraitControls() {}

    static Section section(Editor editor) {
        ObjectList objects = new ObjectList(editor);
        Targets<Traits> traits = new Targets<>(
                editor,
                () -> objects.selected().stream().map(ObjectList.Item::traits).toList(),
                (scene, edit) -> ObjectList.withTraits(scene, objects.selectedIds(), edit));
        return new Section(
                "Name and colour",
                () -> subject(objects.selected()),
                traits::any,
                List.of(
                        traits.text(
                                "Name",
                                "What the list and exported tables call it.",
                                "automatic",
                                Traits::name,
                                Traits::withName),
                        new Control.Swatch(
                                "Colour",
                                "Written #rrggbb, or #rrggbbaa with opacity.",
                                () -> objects.selected().stream()
                                        .findFirst()
                                        .map(ObjectList.Item::color)
                                        .orElse(Palette.forBody(0)),
                                traits.colorEntry("Colour", Traits::color, Traits::withColor)),
                        traits.toggle(
                                "Hidden",
                                "It is not drawn, but still moves and collides.",
                                Traits::hidden,
                                Traits::withHidden),
                        traits.toggle(
                                "Locked",
                                "It cannot be picked on the canvas, only in the list.",
                                Traits::locked,
                                Traits::withLocked),
                        traits.json(
                                "Meta",
                                "Any JSON of your own. It is kept in the file.",
                                Traits::meta,
                                Traits::withMeta)));
    }

    private static String subject(List<ObjectList.Item> items) {
        return items.size() == 1 ? items.get(0).name() : items.size() + " selected";
    }
}
