package app.wobble.io.art;

import app.wobble.geometry.Numbers;
import java.awt.Color;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;

/** Spells what JSVG would misread in an equal form that it reads well. */
final class SvgRewrites {
    private static final String NUMBER = "([-+]?(?:\\d++(?:\\.\\d*+)?|\\.\\d++)(?:[eE][-+]?\\d++)?)";
    private static final Pattern LENGTH = Pattern.compile("\\s*" + NUMBER + "(?:px)?\\s*");
    private static final Pattern HSL = Pattern.compile(
            "hsla?\\(\\s*N(?:deg)?[\\s,]+N%?[\\s,]+N%?(?:[\\s,/]+N(%?))?\\s*\\)".replace("N", NUMBER),
            Pattern.CASE_INSENSITIVE);

    private SvgRewrites() {}

    static void apply(Element element) {
        NamedNodeMap attributes = element.getAttributes();
        for (int i = 0; i < attributes.getLength(); i++) {
            attributes.item(i).setNodeValue(withRgb(attributes.item(i).getNodeValue()));
        }
        SvgXml.children(element).forEach(SvgRewrites::apply);
        if (element.getLocalName().equals("style")) {
            element.setTextContent(withRgb(element.getTextContent()));
        } else if (element.getLocalName().equals("marker")) {
            anchor(element);
        }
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

    private static String withRgb(String text) {
        return HSL.matcher(text).replaceAll(SvgRewrites::rgb);
    }

    private static String rgb(MatchResult hsl) {
        double lightness = share(hsl.group(3), 100);
        double brightness = lightness + share(hsl.group(2), 100) * Math.min(lightness, 1 - lightness);
        double saturation = brightness == 0 ? 0 : 2 * (1 - lightness / brightness);
        Color color = Color.getHSBColor(Float.parseFloat(hsl.group(1)) / 360, (float) saturation, (float) brightness);
        double alpha =
                hsl.group(4) == null ? 1 : share(hsl.group(4), hsl.group(5).isEmpty() ? 1 : 100);
        return String.format(Locale.ROOT, "#%06x%02x", color.getRGB() & 0xffffff, Math.round(255 * alpha));
    }

    private static double share(String number, double whole) {
        return Numbers.clamp(Double.parseDouble(number) / whole, 0, 1);
    }
}
