package app.wobble.io.art;

import com.helger.css.decl.CSSDeclaration;
import com.helger.css.decl.CSSDeclarationList;
import com.helger.css.reader.CSSReaderDeclarationList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Works out each element's style as a browser does, and writes it as plain attributes, which JSVG reads well. */
final class Cascade {
    private static final Pattern PROPERTY = Pattern.compile(
            "(fill|stroke|stop|flood|clip|marker|font|text|mask|transform|color)(-[a-z-]+)?|(letter|word)-spacing|(dominant|alignment)-baseline|baseline-shift|lighting-color|opacity|display|visibility|overflow|filter|paint-order|vector-effect|mix-blend-mode|isolation|white-space|writing-mode|[a-z]+-rendering|c?[xy]|r[xy]?|width|height");
    private static final Set<String> COLORED =
            Set.of("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color");
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?(\\*/|\\z)");
    private static final Pattern FONT = Pattern.compile("(.*?)([\\d.]+(?:px|pt|em|rem|%))(?:\\s*/\\s*\\S+)?\\s+(.+)");
    private static final Pattern URL = Pattern.compile("(?i)url\\(\\s*+['\"]?+([^)'\"]*+)['\"]?+\\s*+\\)");

    /** It is inherited as a custom property is. */
    private static final String SCHEME = "color-scheme";

    private static final int MOST_SUBSTITUTIONS = 64;
    private static final int LONGEST_VALUE = 10_000;

    private record Declared(String property, String value, boolean important) {}

    private final Collection<String> notes;
    private final IdentityHashMap<Element, List<CSSDeclaration>> matched;

    /** By the text of a style attribute, as drawings repeat theirs. */
    private final Map<String, List<Declared>> inline = new HashMap<>();

    private Cascade(IdentityHashMap<Element, List<CSSDeclaration>> matched, Collection<String> notes) {
        this.matched = matched;
        this.notes = notes;
    }

    static void apply(Element root, Collection<String> notes) {
        NodeList found = root.getElementsByTagNameNS("*", "style");
        List<Element> styles = IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
        List<String> sheets = styles.stream()
                .map(style -> style.getAttribute("media").isBlank()
                        ? style.getTextContent()
                        : "@media " + style.getAttribute("media") + "{" + style.getTextContent() + "}")
                .toList();
        if (sheets.stream().anyMatch(sheet -> sheet.contains("@import"))) {
            notes.add(SvgScreening.NOT_READ);
        }
        if (sheets.stream().anyMatch(sheet -> sheet.contains("@keyframes"))) {
            notes.add(SvgScreening.NOT_ANIMATED);
        }
        new Cascade(StyleRules.match(root, sheets, notes), notes).style(root, Map.of());
        styles.forEach(style -> style.getParentNode().removeChild(style));
    }

    private void style(Element element, Map<String, String> inherited) {
        List<Declared> all = new ArrayList<>();
        for (int i = 0; i < element.getAttributes().getLength(); i++) {
            org.w3c.dom.Node attribute = element.getAttributes().item(i);
            if (PROPERTY.matcher(attribute.getNodeName()).matches()) {
                all.add(new Declared(attribute.getNodeName(), attribute.getNodeValue(), false));
            }
        }
        all.forEach(attribute -> element.removeAttribute(attribute.property));
        matched.getOrDefault(element, List.of()).forEach(declaration -> all.add(declared(declaration)));
        all.addAll(inline.computeIfAbsent(element.getAttribute("style"), this::parse));
        element.removeAttribute("style");
        all.sort(Comparator.comparing(Declared::important));
        Map<String, String> variables = variablesOf(element, all, inherited);
        for (Declared declaration : all) {
            if (PROPERTY.matcher(declaration.property).matches() && !declaration.property.equals(SCHEME)) {
                Optional<String> value = substituted(declaration.value, variables);
                if (value.isPresent()) {
                    set(
                            element,
                            declaration.property,
                            value.orElseThrow(),
                            variables.getOrDefault(SCHEME, "").matches("(only )?dark( only)?"));
                } else {
                    element.removeAttribute(declaration.property);
                }
            }
        }
        SvgXml.children(element).forEach(child -> style(child, variables));
    }

    private Map<String, String> variablesOf(Element element, List<Declared> all, Map<String, String> inherited) {
        List<Declared> own = all.stream()
                .filter(each -> each.property.startsWith("--") || each.property.equals(SCHEME))
                .toList();
        if (own.isEmpty()) {
            return inherited;
        }
        if (element.getLocalName().equals("use")) {
            notes.add("A copy does not take the CSS variables that are set on its <use>.");
        }
        Map<String, String> given = new HashMap<>(inherited);
        own.forEach(variable -> given.put(variable.property, variable.value));
        Map<String, String> variables = new HashMap<>(inherited);
        own.forEach(variable -> variables.compute(
                variable.property,
                (name, before) -> substituted(variable.value, given).orElse(null)));
        return variables;
    }

    /** There is none if a variable is missing, or goes round in a circle. */
    private static Optional<String> substituted(String value, Map<String, String> variables) {
        String text = value;
        for (int round = 0, start = text.indexOf("var("); start >= 0; round++, start = text.indexOf("var(")) {
            int end = start + 4;
            for (int depth = 1; end < text.length() && depth > 0; end++) {
                depth += text.charAt(end) == '(' ? 1 : text.charAt(end) == ')' ? -1 : 0;
            }
            String[] parts =
                    text.substring(start + 4, Math.max(start + 4, end - 1)).split(",", 2);
            String found = variables.getOrDefault(parts[0].strip(), parts.length > 1 ? parts[1] : null);
            if (found == null || round == MOST_SUBSTITUTIONS || text.length() > LONGEST_VALUE) {
                return Optional.empty();
            }
            text = text.substring(0, start) + found + text.substring(end);
        }
        return Optional.of(URL.matcher(text.strip()).replaceAll("url($1)"));
    }

    /** A colour that is not understood leaves the one before it in force. */
    private void set(Element element, String property, String value, boolean dark) {
        Matcher font = FONT.matcher(property.equals("font") ? value : "");
        if (value.matches("inherit|unset")) {
            element.removeAttribute(property);
        } else if (COLORED.contains(property)) {
            int after = value.startsWith("url(") ? value.indexOf(')') + 1 : 0;
            String color = value.substring(after).strip();
            Optional<String> plain = color.matches("(?i)|none|currentColor|context-(fill|stroke)")
                    ? Optional.of(color)
                    : CssColors.hex(color.replaceFirst("\\s+icc-color\\(.*", ""), dark);
            plain.ifPresentOrElse(
                    hex -> element.setAttribute(property, (value.substring(0, after) + " " + hex).strip()),
                    () -> notes.add(SvgReader.NOT_UNDERSTOOD));
        } else if (font.matches()) {
            element.setAttribute("font-style", font.group(1).matches(".*(italic|oblique).*") ? "italic" : "normal");
            element.setAttribute("font-weight", font.group(1).matches(".*(bold|[6-9]00).*") ? "bold" : "normal");
            element.setAttribute("font-size", font.group(2));
            element.setAttribute("font-family", font.group(3));
        } else if (property.equals("transform")) {
            element.setAttribute(property, value.replaceAll("(?<=\\d)(deg|px)", ""));
        } else if (property.equals("marker")) {
            List.of("marker-start", "marker-mid", "marker-end").forEach(place -> element.setAttribute(place, value));
        } else {
            element.setAttribute(property, value);
        }
    }

    /** One at a time, so that a fault in one spoils no other. */
    private List<Declared> parse(String style) {
        return CssColors.split(COMMENT.matcher(style).replaceAll(" "), ";").stream()
                .flatMap(text -> StyleRules.read(text, CSSReaderDeclarationList::readFromString, notes).stream())
                .flatMap(CSSDeclarationList::stream)
                .map(Cascade::declared)
                .toList();
    }

    private static Declared declared(CSSDeclaration declaration) {
        return new Declared(
                declaration.getProperty(), declaration.getExpressionAsCSSString(), declaration.isImportant());
    }
}
