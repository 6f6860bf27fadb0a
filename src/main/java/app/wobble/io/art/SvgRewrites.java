package app.wobble.io.art;

import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.util.Locale;
import java.util.regex.Pattern;
import org.w3c.dom.Element;

/** Spells what JSVG would misread in an equal form that it reads well. */
final class SvgRewrites {
    private static final String NUMBER = "([-+]?(?:\\d++(?:\\.\\d*+)?|\\.\\d++)(?:[eE][-+]?\\d++)?)";
    private static final Pattern LENGTH = Pattern.compile("\\s*" + NUMBER + "(?:px)?\\s*");

    private SvgRewrites() {}

    static void apply(Element root) {
        apply(root, "nonzero", false);
    }

    private static void apply(Element element, String inheritedRule, boolean inClip) {
        String rule = element.hasAttribute("clip-rule") ? element.getAttribute("clip-rule") : inheritedRule;
        if (inClip) {
            fillByRule(element, rule);
        }
        SvgXml.children(element)
                .forEach(child ->
                        apply(child, rule, inClip || element.getLocalName().equals("clipPath")));
        if (element.getLocalName().equals("marker")) {
            anchor(element);
        }
    }

    /** JSVG takes every clip as nonzero, so one that is evenodd becomes the outline of what it covers. */
    private static void fillByRule(Element element, String rule) {
        element.setAttribute("fill-rule", "nonzero");
        boolean copy = element.getLocalName().equals("use");
        Element shape = copy
                ? element.getOwnerDocument().getElementById(SvgXml.href(element).replaceFirst("#", ""))
                : element;
        if (shape == null
                || !shape.getLocalName().matches("path|polygon|polyline")
                || !(shape.hasAttribute("clip-rule") ? shape.getAttribute("clip-rule") : rule).equals("evenodd")) {
            return;
        }
        Path2D outline = SvgReader.outlineOf(
                shape.hasAttribute("d") ? shape.getAttribute("d") : "M" + shape.getAttribute("points"), element);
        outline.setWindingRule(Path2D.WIND_EVEN_ODD);
        if (copy) {
            element.setAttribute(
                    "transform",
                    element.getAttribute("transform") + " translate(" + length(element.getAttribute("x"), 0) + " "
                            + length(element.getAttribute("y"), 0) + ") " + shape.getAttribute("transform"));
        }
        ((Element) element.getOwnerDocument().renameNode(element, element.getNamespaceURI(), "path"))
                .setAttribute("d", pathData(new Area(outline)));
    }

    private static String pathData(Area area) {
        StringBuilder data = new StringBuilder();
        double[] xy = new double[6];
        for (PathIterator path = area.getPathIterator(null); !path.isDone(); path.next()) {
            int kind = path.currentSegment(xy);
            data.append("MLQCZ".charAt(kind));
            for (int i = 0; i < 2 * Math.max(1, kind) && kind != PathIterator.SEG_CLOSE; i++) {
                data.append(String.format(Locale.ROOT, "%.5f ", xy[i]));
            }
        }
        return data.toString();
    }

    /** A marker is scaled and placed rightly only when it has a view box that starts at the origin. */
    private static void anchor(Element marker) {
        String[] box = marker.getAttribute("viewBox").strip().split("[\\s,]+", -1);
        if (box.length != 4) {
            marker.setAttribute(
                    "viewBox",
                    "0 0 " + length(marker.getAttribute("markerWidth"), 3) + " "
                            + length(marker.getAttribute("markerHeight"), 3));
            return;
        }
        double x = length(box[0], 0);
        double y = length(box[1], 0);
        Element shifted = marker.getOwnerDocument().createElementNS(marker.getNamespaceURI(), "g");
        shifted.setAttribute("transform", "translate(" + -x + " " + -y + ")");
        SvgXml.children(marker).forEach(shifted::appendChild);
        marker.appendChild(shifted);
        marker.setAttribute("viewBox", "0 0 " + box[2] + " " + box[3]);
        marker.setAttribute("refX", String.valueOf(length(marker.getAttribute("refX"), 0) - x));
        marker.setAttribute("refY", String.valueOf(length(marker.getAttribute("refY"), 0) - y));
    }

    private static double length(String text, double otherwise) {
        var number = LENGTH.matcher(text);
        return number.matches() ? Double.parseDouble(number.group(1)) : otherwise;
    }
}
