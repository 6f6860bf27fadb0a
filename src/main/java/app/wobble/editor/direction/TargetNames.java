package app.wobble.editor.direction;

import app.wobble.scene.Owner;
import app.wobble.scene.Property;
import app.wobble.scene.Scene;
import app.wobble.scene.Slider;
import app.wobble.scene.Target;
import java.util.Locale;
import java.util.Objects;

/** What people call the numbers of a scene. */
public final class TargetNames {
    private TargetNames() {}

    /** Such as "slime 1: home offset x". */
    public static String of(Scene scene, Target target) {
        return target.owner() == Owner.WORLD
                ? of(target.property())
                : ownerOf(scene, target) + ": " + of(target.property());
    }

    public static String of(Property property) {
        return property.path()
                .replaceFirst("^(material|solid)\\.|^air\\.(?!density)", "")
                .replace("[0]", " x")
                .replace("[1]", " y")
                .replace('.', ' ')
                .replaceAll("(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT);
    }

    public static String ownerOf(Scene scene, Target target) {
        int index = target.index();
        return switch (target.owner()) {
            case WORLD -> "world";
            case BODY -> scene.nameOf(index);
            case PARTICLE -> scene.nameOf(index) + ", particle " + target.part();
            case SPRING -> scene.nameOf(index) + ", spring " + target.part();
            case LINK -> "link " + index;
            case OBSTACLE -> scene.obstacles().get(index).nameAt(index);
            case ZONE -> scene.zones().get(index).nameAt(index);
            case DRIVE -> ownerOf(scene, scene.drives().get(index).target());
        };
    }

    /** What a slider is called. */
    public static String of(Scene scene, Slider slider) {
        return Objects.requireNonNullElseGet(slider.label(), () -> of(scene, slider.target()));
    }
}
