package app.wobble.io.models;

import app.wobble.io.files.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Rewrites sodaconstructor's object dump as the {@code <model>} form, which holds the same quantities. */
final class SodaDump {
    /** The element and the attribute that each of the model's fields becomes. */
    private static final Map<String, List<String>> SETTINGS = Map.of(
            "width", List.of("container", "width"),
            "height", List.of("container", "height"),
            "gravity", List.of("environment", "gravity"),
            "friction", List.of("environment", "friction"),
            "springyness", List.of("environment", "springyness"),
            "surfacefriction", List.of("collisions", "surface_friction"),
            "surfacereflection", List.of("collisions", "surface_reflection"),
            "autoreverse", List.of("settings", "autoreverse"),
            "gravitydirection", List.of("settings", "gravitydirection"));

    private final Map<String, Element> objects = new HashMap<>();

    private SodaDump() {}

    static Element asModel(Element root) {
        SodaDump dump = new SodaDump();
        root.all().filter(each -> each.name().equals("object")).forEach(dump::register);
        return dump.model(root.all()
                .filter(each -> typeOf(each).equals("model"))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("it holds no sodaconstructor model")));
    }

    private void register(Element object) {
        String id = object.attribute("id");
        if (!id.isEmpty() && objects.putIfAbsent(id, object) != null) {
            throw object.place().fault("a second object has the id " + Refusal.quoted(id));
        }
    }

    private Element model(Element source) {
        Element model = new Element("model", source.place());
        for (Element field : source.children()) {
            String name = nameOf(field);
            Element value = valueOf(field);
            List<String> setting = SETTINGS.get(name);
            Element part = new Element(
                    setting != null ? setting.get(0) : name.equals("springs") ? "links" : name, value.place());
            if (setting != null) {
                part.attributes().put(setting.get(1), value.content());
            } else if (name.equals("wave")) {
                part = flattened(value);
            } else if (name.equals("nodes") || name.equals("springs")) {
                part.children()
                        .addAll(value.children().stream()
                                .map(this::resolved)
                                .map(this::flattened)
                                .toList());
            } else {
                part.text().append(value.content());
            }
            boolean blankMetadata = name.equals("metadata")
                    && value.all().allMatch(each -> each.content().isEmpty());
            if (!blankMetadata) {
                model.children().add(part);
            }
        }
        return model;
    }

    /** An object as one element, named for its type, with its fields as attributes. */
    private Element flattened(Element object) {
        Element flat = new Element(typeOf(object), object.place());
        if (flat.name().equals("mass") || flat.name().equals("node")) {
            flat.attributes().put("id", object.attribute("id"));
        }
        for (Element field : object.children()) {
            Element value = valueOf(field);
            String text = value.name().equals("object") ? value.attribute("id") : value.content();
            if (flat.attributes().put(nameOf(field), text) != null) {
                throw field.place().fault(Refusal.quoted(nameOf(field)) + " is given a second time");
            }
        }
        return flat;
    }

    private Element valueOf(Element field) {
        if (field.children().size() > 1) {
            throw field.place().fault(Refusal.quoted(nameOf(field)) + " has more than one value");
        }
        return field.children().isEmpty() ? field : resolved(field.children().get(0));
    }

    private Element resolved(Element value) {
        if (!value.name().equals("ref")) {
            return value;
        }
        Element object = objects.get(value.attribute("refid"));
        if (object == null) {
            throw value.place()
                    .fault("there is a link to " + Refusal.quoted(value.attribute("refid"))
                            + ", which the file does not have");
        }
        return object;
    }

    private static String nameOf(Element field) {
        return Objects.requireNonNullElse(field.attributes().get("name"), field.name())
                .toLowerCase(Locale.ROOT);
    }

    private static String typeOf(Element object) {
        String type = object.attribute("type");
        return type.substring(type.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
