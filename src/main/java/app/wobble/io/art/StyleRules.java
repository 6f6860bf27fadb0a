package app.wobble.io.art;

import com.helger.css.decl.CSSDeclaration;
import com.helger.css.decl.CSSLayerRule;
import com.helger.css.decl.CSSMediaQuery;
import com.helger.css.decl.CSSMediaRule;
import com.helger.css.decl.CSSSelector;
import com.helger.css.decl.CSSSelectorAttribute;
import com.helger.css.decl.CSSSelectorMemberFunctionLike;
import com.helger.css.decl.CSSSelectorMemberNot;
import com.helger.css.decl.CSSSelectorMemberPseudoHas;
import com.helger.css.decl.CSSSelectorMemberPseudoIs;
import com.helger.css.decl.CSSSelectorMemberPseudoWhere;
import com.helger.css.decl.CSSSelectorSimpleMember;
import com.helger.css.decl.CSSStyleRule;
import com.helger.css.decl.CSSSupportsRule;
import com.helger.css.decl.ICSSSelectorMember;
import com.helger.css.decl.ICSSTopLevelRule;
import com.helger.css.parser.TokenMgrException;
import com.helger.css.reader.CSSReader;
import com.helger.css.reader.CSSReaderSettings;
import com.helger.css.reader.errorhandler.DoNothingCSSParseErrorHandler;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;
import org.jsoup.select.Selector;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;

/** Finds which rules of a drawing's style sheets apply to each element, as on a light screen that nobody points at. */
final class StyleRules {
    /** What a class counts for, in types; and an id, in classes. */
    private static final long WEIGHT = 1024;

    /** They never hold in a picture. */
    private static final Pattern STATE =
            Pattern.compile(":(hover|active|focus|visited|target|checked|:?before|:?after)");

    /** @param layered whether it is within {@code @layer}, and so yields to all that is not */
    private record Rule(CSSSelector selector, List<CSSDeclaration> declarations, boolean layered) {}

    private final Collection<String> notes;
    private final List<Rule> rules = new ArrayList<>();

    /** The drawing again, as the selector engine needs it. */
    private final IdentityHashMap<org.jsoup.nodes.Element, Element> originals = new IdentityHashMap<>();

    /** By "", and by each class and id, as a selector spells it. */
    private final Map<String, List<org.jsoup.nodes.Element>> candidates = new HashMap<>();

    private StyleRules(Collection<String> notes) {
        this.notes = notes;
    }

    /** For each element that has any, from the weakest declaration to the strongest, but for their importance. */
    static IdentityHashMap<Element, List<CSSDeclaration>> match(
            Element root, List<String> sheets, Collection<String> notes) {
        StyleRules style = new StyleRules(notes);
        for (String sheet : sheets) {
            read(sheet, CSSReader::readFromStringReader, notes)
                    .ifPresent(parsed -> style.gather(parsed.getAllRules(), false));
        }
        return style.rules.isEmpty() ? new IdentityHashMap<>() : style.matchAll(root);
    }

    /** What cannot be read at all gives a note. */
    static <T> Optional<T> read(
            String css, BiFunction<String, CSSReaderSettings, @Nullable T> reader, Collection<String> notes) {
        try {
            return Optional.ofNullable(reader.apply(css, settings(notes)));
        } catch (TokenMgrException | StackOverflowError unreadable) {
            notes.add(SvgReader.NOT_UNDERSTOOD);
            return Optional.empty();
        }
    }

    private static CSSReaderSettings settings(Collection<String> notes) {
        return new CSSReaderSettings()
                .setBrowserCompliantMode(true)
                .setCustomExceptionHandler(fault -> notes.add(SvgReader.NOT_UNDERSTOOD))
                .setCustomErrorHandler(new DoNothingCSSParseErrorHandler() {
                    @Override
                    public void onCSSBrowserCompliantSkip(
                            com.helger.css.parser.@Nullable ParseException fault,
                            com.helger.css.parser.Token from,
                            com.helger.css.parser.Token to) {
                        notes.add(SvgReader.NOT_UNDERSTOOD);
                    }
                });
    }

    private void gather(List<ICSSTopLevelRule> all, boolean layered) {
        for (ICSSTopLevelRule rule : all) {
            if (rule instanceof CSSStyleRule style) {
                style.getAllSelectors().stream()
                        .filter(CSSSelector::hasMembers)
                        .forEach(selector -> rules.add(new Rule(selector, style.getAllDeclarations(), layered)));
            } else if (rule instanceof CSSMediaRule media
                    && media.getAllMediaQueries().stream().anyMatch(this::holds)) {
                gather(media.getAllRules(), layered);
            } else if (rule instanceof CSSLayerRule layer) {
                gather(layer.getAllRules(), true);
            } else if (rule instanceof CSSSupportsRule supports
                    && !supports.getAsCSSString().matches("(?s)@supports\\s+not\\b.*")) {
                gather(supports.getAllRules(), layered);
            }
        }
    }

    private boolean holds(CSSMediaQuery query) {
        String features = query.getAllMediaExpressions().stream()
                .map(feature -> feature.getAsCSSString())
                .collect(Collectors.joining())
                .replace(" ", "")
                .replace("(prefers-color-scheme:light)", "");
        if (!features.replaceAll("\\(prefers-[^)]*\\)", "").isEmpty()) {
            notes.add("Styles that depend on the screen were left out.");
        }
        return query.isNot() != (features.isEmpty() && !"print".equalsIgnoreCase(query.getMedium()));
    }

    private IdentityHashMap<Element, List<CSSDeclaration>> matchAll(Element root) {
        org.jsoup.nodes.Element top = mirror(root);
        IdentityHashMap<Element, List<CSSDeclaration>> matched = new IdentityHashMap<>();
        rules.sort(Comparator.comparing((Rule rule) -> !rule.layered)
                .thenComparingLong(rule -> specificity(rule.selector)));
        ArtLimit.MATCHES.check(rules.stream()
                .mapToLong(rule -> candidatesOf(rule.selector).size())
                .sum());
        for (Rule rule : rules) {
            String query = spell(rule.selector);
            try {
                Evaluator test = QueryParser.parse(query);
                candidatesOf(rule.selector).stream()
                        .filter(element -> test.matches(top, element))
                        .forEach(element -> matched.computeIfAbsent(originals.get(element), first -> new ArrayList<>())
                                .addAll(rule.declarations));
            } catch (Selector.SelectorParseException unknown) {
                if (!STATE.matcher(query).find()) {
                    notes.add(SvgReader.NOT_UNDERSTOOD);
                }
            }
        }
        return matched;
    }

    private org.jsoup.nodes.Element mirror(Element element) {
        org.jsoup.nodes.Element copy = new org.jsoup.nodes.Element(element.getLocalName());
        NamedNodeMap attributes = element.getAttributes();
        for (int i = 0; i < attributes.getLength(); i++) {
            copy.attr(attributes.item(i).getNodeName(), attributes.item(i).getNodeValue());
        }
        List<String> classes = CssColors.split(element.getAttribute("class"), " \t\r\n").stream()
                .distinct()
                .toList();
        classes.forEach(name -> copy.addClass(cased(name)));
        Stream.concat(
                        Stream.of("", "#" + element.getAttribute("id")),
                        classes.stream().map(name -> "." + name))
                .forEach(key -> candidates
                        .computeIfAbsent(key, first -> new ArrayList<>())
                        .add(copy));
        originals.put(copy, element);
        SvgXml.children(element).forEach(child -> copy.appendChild(mirror(child)));
        return copy;
    }

    /** The selector engine takes classes to be alike whatever their case, so each has a second name that tells them apart. */
    private static String cased(String name) {
        return "c" + HexFormat.of().formatHex(name.getBytes(StandardCharsets.UTF_8));
    }

    private List<org.jsoup.nodes.Element> candidatesOf(CSSSelector selector) {
        List<ICSSSelectorMember> members = selector.getAllMembers();
        String key = members.get(members.size() - 1) instanceof CSSSelectorSimpleMember last
                        && (last.isClass() || last.isHash())
                ? unescaped(last.getValue())
                : "";
        return candidates.getOrDefault(key, List.of());
    }

    private static String spell(CSSSelector selector) {
        return selector.getAllMembers().stream()
                .map(member -> {
                    if (member instanceof CSSSelectorSimpleMember simple && simple.isClass()) {
                        return "." + cased(unescaped(simple.getValue().substring(1)));
                    }
                    String text = member.getAsCSSString();
                    return innerOf(member).isEmpty()
                            ? text
                            : text.substring(0, text.indexOf('(')).replace(":where", ":is")
                                    + innerOf(member).stream()
                                            .map(StyleRules::spell)
                                            .collect(Collectors.joining(",", "(", ")"));
                })
                .collect(Collectors.joining());
    }

    private static String unescaped(String name) {
        return new org.jsoup.parser.TokenQueue(name.replaceFirst("^[.#]", ""))
                .consumeCssIdentifier()
                .replaceFirst("^", name.startsWith(".") ? "." : name.startsWith("#") ? "#" : "");
    }

    private static long specificity(CSSSelector selector) {
        long total = 0;
        for (ICSSSelectorMember member : selector.getAllMembers()) {
            if (member instanceof CSSSelectorSimpleMember simple) {
                total += simple.isHash()
                        ? WEIGHT * WEIGHT
                        : simple.isClass() || simple.isPseudo()
                                ? WEIGHT
                                : simple.getValue().equals("*") ? 0 : 1;
            } else if (member instanceof CSSSelectorAttribute || member instanceof CSSSelectorMemberFunctionLike) {
                total += WEIGHT;
            } else if (!(member instanceof CSSSelectorMemberPseudoWhere)) {
                total += innerOf(member).stream()
                        .mapToLong(StyleRules::specificity)
                        .max()
                        .orElse(0);
            }
        }
        return total;
    }

    private static List<CSSSelector> innerOf(ICSSSelectorMember member) {
        if (member instanceof CSSSelectorMemberNot not) {
            return not.getAllSelectors();
        }
        if (member instanceof CSSSelectorMemberPseudoIs is) {
            return is.getAllSelectors();
        }
        if (member instanceof CSSSelectorMemberPseudoHas has) {
            return has.getAllSelectors();
        }
        return member instanceof CSSSelectorMemberPseudoWhere where ? where.getAllSelectors() : List.of();
    }
}
