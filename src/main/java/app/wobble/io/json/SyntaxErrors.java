package app.wobble.io.json;

import app.wobble.io.files.Refusal;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewords the parser's complaints, which are written for programmers who can change its settings. */
final class SyntaxErrors {
    private static final Pattern DUPLICATE = Pattern.compile("Duplicate field '(.*)'", Pattern.DOTALL);
    private static final Pattern BARE_WORD = Pattern.compile("Unrecognized token '(.*?)':");
    private static final Pattern PARSER_TALK = Pattern.compile(
            " \\(code \\d+( / 0x\\p{XDigit}+)?\\)|(: enable `| \\(JSON String| \\((for \\w+ starting|start marker) at|, from `).*",
            Pattern.DOTALL);

    private SyntaxErrors() {}

    static String describe(JsonProcessingException fault) {
        JsonLocation at = fault.getLocation();
        String place = at == null ? "" : "at line " + at.getLineNr() + ", column " + at.getColumnNr() + ", ";
        return place + cause(fault);
    }

    private static String cause(JsonProcessingException fault) {
        String said = fault.getOriginalMessage();
        if (fault instanceof StreamConstraintsException) {
            return said.contains("nesting")
                    ? "it is nested deeper than the limit of " + Json.NESTING_LIMIT + " levels"
                    : "it holds a key or a number that is too long";
        }
        if (said.contains("end-of-input")) {
            return "the text ends too early: it is cut short, or a bracket or a quote is left open";
        }
        Matcher duplicate = DUPLICATE.matcher(said);
        if (duplicate.matches()) {
            return "the key " + Refusal.quoted(duplicate.group(1)) + " appears twice in one object";
        }
        Matcher word = BARE_WORD.matcher(said);
        if (word.lookingAt()) {
            return Refusal.excerpt(word.group(1)) + " is not JSON; put text in double quotes, and write true and"
                    + " false in lower case";
        }
        String plain = PARSER_TALK.matcher(said).replaceAll("");
        return "the JSON is broken: " + Character.toLowerCase(plain.charAt(0)) + plain.substring(1);
    }
}
