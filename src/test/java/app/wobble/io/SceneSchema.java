package app.wobble.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The JSON Schema as the jar holds it. A path is written like {@code /bodies/[]/material/tear}. */
final class SceneSchema {
    /** A value in a file, at a JSON pointer, with its path and the part of the schema that describes it. */
    record Value(String pointer, String path, JsonNode json, JsonNode rule) {}

    private static final JsonNode ROOT = read();
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    private static final Schema SCHEMA = REGISTRY.getSchema(ROOT);

    private SceneSchema() {}

    static List<String> faultsOf(JsonNode file) {
        return SCHEMA.validate(file).stream().map(Object::toString).toList();
    }

    /** By the copy of draft 7 that the validator carries. */
    static List<String> ownFaults() {
        return REGISTRY.getSchema(SchemaLocation.of("classpath:draft-07/schema")).validate(ROOT).stream()
                .map(Object::toString)
                .toList();
    }

    /** The rule for each path. */
    static Map<String, JsonNode> rules() {
        Map<String, JsonNode> rules = new TreeMap<>();
        gatherRules("", ROOT, rules);
        return rules;
    }

    /** The file itself and each value in it, but for what lies within a meta or a recipe. */
    static List<Value> valuesOf(JsonNode file) {
        List<Value> values = new ArrayList<>();
        gatherValues(new Value("", "", file, ROOT), values);
        return values;
    }

    static JsonNode resolved(JsonNode rule) {
        return rule.has("$ref") ? ROOT.requiredAt(rule.get("$ref").asText().substring(1)) : rule;
    }

    private static void gatherRules(String path, JsonNode rule, Map<String, JsonNode> rules) {
        rules.put(path, rule);
        rule.path("properties").forEachEntry((key, inner) -> gatherRules(path + "/" + key, resolved(inner), rules));
        if (rule.has("items")) {
            gatherRules(path + "/[]", resolved(rule.get("items")), rules);
        }
    }

    private static void gatherValues(Value value, List<Value> values) {
        values.add(value);
        if (value.rule.has("properties")) {
            value.json.forEachEntry((key, json) -> {
                JsonNode rule = resolved(value.rule.get("properties").path(key));
                gatherValues(new Value(value.pointer + "/" + key, value.path + "/" + key, json, rule), values);
            });
        }
        for (int i = 0; value.rule.has("items") && i < value.json.size(); i++) {
            JsonNode rule = resolved(value.rule.get("items"));
            gatherValues(new Value(value.pointer + "/" + i, value.path + "/[]", value.json.get(i), rule), values);
        }
    }

    private static JsonNode read() {
        try (InputStream in = SceneFiles.class.getResourceAsStream("/app/wobble/scene.schema.json")) {
            return new ObjectMapper().readTree(in);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
