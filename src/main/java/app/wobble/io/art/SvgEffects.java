package app.wobble.io.art;

import java.awt.geom.AffineTransform;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Prepares a drawing's filters and blend modes, which colour its shapes and add nothing to them. */
final class SvgEffects {
    /** JSVG ignores a blend mode. A group that is moved by this much across, and by a multiple of it down, tells the canvas of one. */
    private static final float SIGNAL = 1.234e-6f;

    private static final List<BlendMode> MODES = List.of(BlendMode.values());
    private static final Set<String> MISSING =
            Set.of("feMorphology", "feImage", "feTile", "feConvolveMatrix", "feSpecularLighting");
    private static final Pattern BLUR = Pattern.compile("blur\\(\\s*([\\d.]+)(?:px)?\\s*\\)");

    private final Element root;
    private final Collection<String> notes;
    private int made;

    private SvgEffects(Element root, Collection<String> notes) {
        this.root = root;
        this.notes = notes;
    }

    /** A copy of the drawing with its effects, if it has any. The drawing itself loses them. */
    static Optional<Element> split(Element plain, Collection<String> notes) {
        NodeList all = plain.getElementsByTagNameNS("*", "*");
        List<Element> affected = IntStream.range(0, all.getLength())
                .mapToObj(i -> (Element) all.item(i))
                .filter(element -> isSet(element, "filter") || modeOf(element) != BlendMode.NORMAL)
                .toList();
        if (affected.isEmpty()) {
            return Optional.empty();
        }
        ArtLimit.EFFECTS.check(affected.size());
        Element copy = (Element) plain.cloneNode(true);
        affected.forEach(element -> element.removeAttribute("filter"));
        new SvgEffects(copy, notes).prepare(copy, false);
        return Optional.of(copy);
    }

    /** The mode that a group's transform tells of. */
    static Optional<BlendMode> signalled(AffineTransform transform) {
        long code = Math.round(transform.getTranslateY() / SIGNAL);
        return Math.abs(transform.getTranslateX() / SIGNAL - 1) < 1e-5 && code >= 0 && code < MODES.size()
                ? Optional.of(MODES.get((int) code))
                : Optional.empty();
    }

    /** Returns whether something within it blends with what is outside it. JSVG paints what is filtered or masked on a canvas of its own. */
    private boolean prepare(Element element, boolean offCanvas) {
        if (MISSING.contains(element.getLocalName())) {
            notes.add("The filter step " + element.getLocalName() + " was left out.");
        }
        if (isSet(element, "filter") && !element.getAttribute("filter").startsWith("url(")) {
            spellOutFilter(element);
        }
        boolean blendsWithin = false;
        for (Element child : SvgXml.children(element)) {
            blendsWithin |= prepare(child, offCanvas || isSet(element, "filter"));
        }
        BlendMode mode = modeOf(element);
        boolean isolates = element.getAttribute("isolation").equals("isolate")
                || isSet(element, "clip-path")
                || isSet(element, "mask")
                || !element.getAttribute("opacity").matches("1?(\\.0*)?");
        if (mode != BlendMode.NORMAL && offCanvas) {
            notes.add("A blend mode within a filtered group was left out.");
        } else if (element.getParentNode() != null && (mode != BlendMode.NORMAL || (isolates && blendsWithin))) {
            Element group = create("g");
            group.setAttribute(
                    "transform",
                    String.format(Locale.ROOT, "translate(%.9f %.9f)", SIGNAL, SIGNAL * MODES.indexOf(mode)));
            element.getParentNode().replaceChild(group, element);
            group.appendChild(element);
        }
        return mode != BlendMode.NORMAL || (blendsWithin && !isolates);
    }

    /** Of CSS's filter functions a blur is kept. A shadow falls outside the shape, or at most on another. */
    private void spellOutFilter(Element element) {
        Matcher blur = BLUR.matcher(element.getAttribute("filter"));
        if (!blur.matches()) {
            notes.add("Filter functions other than blur(), such as drop-shadow(), were left out.");
            element.removeAttribute("filter");
            return;
        }
        Element filter = create("filter");
        String id = "wobble-blur-" + made++;
        Map.of("id", id, "x", "-1", "y", "-1", "width", "3", "height", "3", "color-interpolation-filters", "sRGB")
                .forEach(filter::setAttribute);
        ((Element) filter.appendChild(create("feGaussianBlur"))).setAttribute("stdDeviation", blur.group(1));
        root.appendChild(filter);
        element.setAttribute("filter", "url(#" + id + ")");
    }

    private Element create(String name) {
        return root.getOwnerDocument().createElementNS(root.getNamespaceURI(), name);
    }

    private static boolean isSet(Element element, String property) {
        return !element.getAttribute(property).matches("|none");
    }

    private static BlendMode modeOf(Element element) {
        return BlendMode.named(element.getAttribute("mix-blend-mode"));
    }
}
