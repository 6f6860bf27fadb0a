package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.edits.Additions;
import app.wobble.editor.objects.ObjectList;
import app.wobble.generate.Matter;
import app.wobble.scene.Property;
import app.wobble.scene.Zone;
import java.util.List;
import java.util.Objects;

/** The controls of the selected zones. */
final class ZoneControls {
    private ZoneControls() {}

    static Targets<Zone> chosen(Editor editor) {
        return new Targets<>(
                editor,
                () -> editor.scene().zones().stream()
                        .filter(editor.selection()::has)
                        .toList(),
                (scene, edit) -> scene.withZones(scene.zones().stream()
                        .map(zone -> editor.selection().has(zone) ? edit.apply(zone) : zone)
                        .toList()));
    }

    static Section section(Editor editor) {
        Targets<Zone> zones = chosen(editor);
        Targets<Zone> pools = zones.where(zone -> zone.liquid() != null);
        Scale strength = Scale.bothWays("m/s²", 60);
        return new Section(
                        "Zone",
                        () -> ObjectList.describe(
                                editor.scene(),
                                zones.list().stream().map(Zone::id).toList()),
                        zones::any,
                        List.of(
                                zones.toggle(
                                        "Water",
                                        "What is lighter for its area than the water floats.",
                                        zone -> zone.liquid() != null,
                                        (zone, on) -> zone.withLiquid(
                                                on
                                                        ? Objects.requireNonNullElse(zone.liquid(), Additions.WATER)
                                                        : null)),
                                pools.knob(
                                        "Density",
                                        "Of the water. Jelly has "
                                                + Scale.any("").format(Matter.AREA_DENSITY) + ".",
                                        Scale.logarithmic("kg/m²", 0.2, 100).accepting(0, Double.MAX_VALUE),
                                        Property.LIQUID_DENSITY),
                                pools.knob(
                                        "Water drag",
                                        "The share of its speed that what is under water loses each second.",
                                        Scale.square("1/s", 20),
                                        Property.LIQUID_DRAG),
                                zones.knob(
                                        "Push x",
                                        "Accelerates what is inside to the right.",
                                        strength,
                                        Property.PUSH_X),
                                zones.knob("Push y", "Accelerates what is inside upward.", strength, Property.PUSH_Y),
                                zones.knob("Pull", "Toward its centre. Below 0 it repels.", strength, Property.PULL),
                                zones.knob("Swirl", "Counter-clockwise round its centre.", strength, Property.SWIRL),
                                zones.knob(
                                        "Falloff",
                                        "Pull and swirl weaken with this power of the distance. Gravity has 2.",
                                        Scale.linear("", 0, 3).accepting(-Double.MAX_VALUE, Double.MAX_VALUE),
                                        Property.FALLOFF),
                                zones.text(
                                        "Presses",
                                        "A key that is held while a body is inside. Any name will do, and drives can then choose it.",
                                        "no key",
                                        Zone::presses,
                                        Zone::withPresses),
                                zones.toggle(
                                        "Removes bodies",
                                        "A body leaves the world when its centre enters.",
                                        Zone::removes,
                                        Zone::withRemoves),
                                zones.toggle(
                                        "Follows the pointer",
                                        "In play mode it chases the pointer, and so stirs or attracts bodies.",
                                        Zone::followsPointer,
                                        Zone::withFollowsPointer)))
                .showing(pools::any, "Density", "Water drag");
    }
}
