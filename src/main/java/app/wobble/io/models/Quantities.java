package app.wobble.io.models;

import app.wobble.io.files.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The attributes of one or more elements, each taken once, so that what is left over can be reported. */
final class Quantities {
    private record Value(Place place, String text) {}

    private final Element owner;
    private final Map<String, Value> values = new LinkedHashMap<>();

    /** @param parts the elements whose attributes together describe {@code owner} */
    Quantities(Element owner, List<Element> parts) {
        this.owner = owner;
        for (Element part : parts) {
            part.attributes().forEach((key, text) -> {
                if (values.put(key, new Value(part.place(), text)) != null) {
                    throw part.place().fault(Refusal.quoted(key) + " is given a second time");
                }
            });
        }
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    String text(String key) {
        return take(key).text;
    }

    String word(String key, String otherwise) {
        return has(key) ? text(key).toLowerCase(Locale.ROOT) : otherwise;
    }

    double number(String key) {
        Value value = take(key);
        return value.place.number(key, value.text);
    }

    double number(String key, double otherwise) {
        return has(key) ? number(key) : otherwise;
    }

    double notNegative(String key) {
        Value value = take(key);
        return value.place.notNegative(key, value.text);
    }

    Set<String> leftOver() {
        return values.keySet();
    }

    private Value take(String key) {
        Value value = values.remove(key);
        if (value == null) {
            throw owner.place().fault("the " + owner.name() + " has no " + Refusal.quoted(key));
        }
        return value;
    }
}
