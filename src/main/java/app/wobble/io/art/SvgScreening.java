package app.wobble.io.art;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;

/** Takes out of an SVG what is never drawn or read, says so, and refuses a drawing that is past the limits. */
final class SvgScreening {
    private static final Pattern REFERENCE = Pattern.compile("url\\(\\s*['\"]?#([^)'\"\\s]+)");
    private static final Pattern OUTSIDE = Pattern.compile("url\\(\\s*+['\"]?+(?!#|data:)");
    private static final Pattern NOT_PATH_DATA = Pattern.compile("[^-+.,\\s0-9eEmMzZlLhHvVcCsSqQtTaA]");
    static final String NOT_ANIMATED = "Animation was left out.";
    static final String NOT_READ = "Links to other files were left out; embed what they point to.";

    /** The size of an element whose size is being found. */
    private static final long OPEN = -1;

    private final EmbeddedPictures pictures;
    private final Collection<String> notes;
    private final Map<String, Element> byId = new HashMap<>();
    private final IdentityHashMap<Element, Long> sizes = new IdentityHashMap<>();

    private SvgScreening(EmbeddedPictures pictures, Collection<String> notes) {
        this.pictures = pictures;
        this.notes = notes;
    }

    static void screen(Element root, EmbeddedPictures pictures, Collection<String> notes) {
        SvgScreening screening = new SvgScreening(pictures, notes);
        screening.prune(root);
        screening.size(root, 1);
    }

    private void prune(Element element) {
        if (byId.putIfAbsent(element.getAttribute("id"), element) == null && element.hasAttribute("id")) {
            element.setIdAttribute("id", true);
        }
        if (OUTSIDE.matcher(values(element)).find()) {
            notes.add(NOT_READ);
        }

        if (NOT_PATH_DATA
                .matcher(element.getAttribute("d") + element.getAttribute("points"))
                .find()) {
            notes.add("A path has an error in its data, so part of it may be missing.");
        }
        boolean choice = element.getLocalName().equals("switch");
        boolean chosen = false;
        for (Element child : SvgXml.children(element)) {
            if (Objects.equals(child.getNamespaceURI(), element.getNamespaceURI())
                    && !(choice && (chosen || child.hasAttribute("requiredExtensions")))
                    && keeps(child, choice)) {
                chosen = true;
                prune(child);
            } else {
                element.removeChild(child);
            }
        }
        if (choice) {
            element.getOwnerDocument().renameNode(element, element.getNamespaceURI(), "g");
        }
    }

    private boolean keeps(Element element, boolean hasFallback) {
        String href = SvgXml.href(element);
        return switch (element.getLocalName()) {
            case "metadata", "title", "desc", "script" -> false;
            case "animate", "animateTransform", "animateMotion", "animateColor", "set" -> drop(NOT_ANIMATED);
            case "foreignObject" -> !hasFallback && drop("Embedded HTML was left out.");
            case "flowRoot" -> drop("Flowed text was left out; convert it to paths.");
            case "text" -> {
                notes.add("Text was set in this computer's fonts; convert it to paths to keep its exact shape.");
                yield true;
            }
            case "image" ->
                href.startsWith("data:")
                        ? pictures.add(element, href) || drop(EmbeddedPictures.UNREADABLE)
                        : drop(NOT_READ);
            case "a" -> true;
            default -> href.isEmpty() || href.startsWith("#") || drop(NOT_READ);
        };
    }

    private boolean drop(String note) {
        notes.add(note);
        return false;
    }

    /** How many elements drawing this one draws, found without making the copies. */
    private long size(Element element, int depth) {
        ArtLimit.NESTING.check(depth);
        Long known = sizes.putIfAbsent(element, OPEN);
        if (known != null) {
            if (known == OPEN) {
                throw new IllegalArgumentException(
                        "the element \"" + element.getAttribute("id") + "\" refers to itself");
            }
            return known;
        }
        long size = 1;
        for (Element part : parts(element)) {
            size += size(part, depth + 1);
            ArtLimit.ELEMENTS.check(size);
        }
        sizes.put(element, size);
        return size;
    }

    private List<Element> parts(Element element) {
        List<Element> parts = SvgXml.children(element);
        List<String> ids = new ArrayList<>();
        String href = SvgXml.href(element);
        if (href.length() > 1 && href.startsWith("#") && !element.getLocalName().equals("a")) {
            ids.add(href.substring(1));
        }
        for (Matcher reference = REFERENCE.matcher(values(element)); reference.find(); ) {
            ids.add(reference.group(1));
        }
        for (String id : ids) {
            Element target = byId.get(id);
            if (target == null && element.getLocalName().equals("use")) {
                notes.add("Copies of elements that the file lacks were left out.");
            } else if (target != null && !target.getLocalName().endsWith("Gradient")) {
                parts.add(target);
            }
        }
        return parts;
    }

    private static String values(Element element) {
        StringBuilder values = new StringBuilder();
        NamedNodeMap attributes = element.getAttributes();
        for (int i = 0; i < attributes.getLength(); i++) {
            values.append(attributes.item(i).getNodeValue()).append(';');
        }
        return values.toString();
    }
}
