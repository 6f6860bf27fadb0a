package app.wobble.io;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.scene.Identity;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The JSON Schema says what the reader and the writer do. */
class SchemaTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The reader's refusals that compare one value with another, which a schema cannot do. */
    private static final Pattern BEYOND_A_SCHEMA = Pattern.compile(
            "points to (particle|body) \\d|must join two different|must be less than|crosses itself|in rising order"
                    + "|points to (obstacle |\\w+\\[)|times must rise|a name that a zone presses|must be above min|left less than");

    static List<Path> shippedAndFrozen() throws IOException {
        try (Stream<Path> shipped = Files.list(Path.of("scenes"))) {
            return Stream.concat(shipped, FrozenFiles.all().stream()).toList();
        }
    }

    @Test
    void itIsASchema() {
        assertThat(SceneSchema.ownFaults()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("shippedAndFrozen")
    void itAcceptsAScene(Path file) throws IOException {
        assertThat(SceneSchema.faultsOf(FrozenFiles.tree(file))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'body': []                                                             | body
            'world': {'gravity': -9.81}                                            | /world/gravity
            'world': {'substeps': 1001}                                            | /world/substeps
            'bodies': [{'material': {'stifness': 50}}]                             | stifness
            'bodies': [{'material': {'bounce': 1.5}}]                              | /material/bounce
            'bodies': [{'skin': 'convex'}]                                         | /skin
            'bodies': [{'color': 'red'}]                                           | /color
            'bodies': [{'allPairs': true}]                                         | /allPairs
            'bodies': [{'particles': [{'mass': 1}]}]                               | position
            'bodies': [{'particles': [{'position': [0, 0, 0]}]}]                   | /position
            'bodies': [{'particles': [{'position': [0, 0], 'mass': 0}]}]           | /mass
            'bodies': [{'cells': [[0, 1, 1]]}]                                     | /cells/0
            'links': [{'a': 0, 'b': 1}]                                            | /links/0/a
            'obstacles': [{'center': [0, 0]}]                                      | radius
            'obstacles': [{'points': [[0, 0], [1, 0]]}]                            | /points
            'obstacles': [{'points': [[0, 0], [1, 0], [0, 1]], 'radius': 1}]       | /obstacles/0
            'obstacles': [{'center': [0, 0], 'radius': 1, 'closed': false}]        | /closed
            """)
    void itRefusesAUsualMistakeByName(String keys, String named) throws IOException {
        assertThat(SceneSchema.faultsOf(JSON.readTree(Samples.scene(keys)))).anyMatch(fault -> fault.contains(named));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"version-1/every-field.json", "version-2/materials.json", "version-2-direction/every-field.json"
            })
    void itAgreesWithTheReaderWhicheverValueIsChangedOrLeftOut(String name) throws IOException {
        JsonNode file = FrozenFiles.tree(FrozenFiles.VERSION_1.resolveSibling(name));
        List<JsonNode> others = new ArrayList<>(List.of(MissingNode.getInstance()));
        JSON.readTree("[-1, 0, 0.5, 1, 2, 1001, true, null, \"x\", [], [0, 1], [0, 1, 2], {}, {\"stray\": 1}]")
                .forEach(others::add);
        List<SceneSchema.Value> values = SceneSchema.valuesOf(file);
        for (SceneSchema.Value value : values.subList(1, values.size())) {
            for (JsonNode other : others) {
                JsonNode changed = with(file, value.pointer(), other);
                String complaint = complaintAbout(changed);
                if (!BEYOND_A_SCHEMA.matcher(complaint).find()) {
                    List<String> faults = SceneSchema.faultsOf(changed);
                    assertThat(faults.isEmpty())
                            .as(
                                    "%s as %s: the reader says '%s', the schema %s",
                                    value.pointer(), other, complaint, faults)
                            .isEqualTo(complaint.isEmpty());
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version-1/defaults.json",
                "version-2/material-defaults.json",
                "version-2-direction/defaults.json"
            })
    void itsDefaultsAreTheReaders(String name) throws IOException {
        JsonNode file = ((ObjectNode) FrozenFiles.tree(FrozenFiles.VERSION_1.resolveSibling(name))).put("version", 2);
        JsonNode spelledOut = file.deepCopy();
        for (SceneSchema.Value value : SceneSchema.valuesOf(spelledOut)) {
            value.rule().path("properties").forEachEntry((key, rule) -> {
                if (SceneSchema.resolved(rule).has("default")) {
                    ((ObjectNode) value.json())
                            .putIfAbsent(key, SceneSchema.resolved(rule).get("default"));
                }
            });
        }
        assertThat(spelledOut.at("/bodies/0/material/stiffness").asInt()).isEqualTo(200);
        assertThat(Samples.load(spelledOut.toString())).isEqualTo(Samples.load(file.toString()));
    }

    /** One table of keys serves the reader and the writer, so this holds for both. */
    @Test
    void itKnowsAllThatASceneCanHold() throws IOException, ReflectiveOperationException {
        Map<String, Set<Object>> seen = new HashMap<>();
        for (Path file : FrozenFiles.all()) {
            Scene scene = SceneFiles.load(file).scene();
            gatherComponents(scene, seen);
            assertThat(SceneSchema.faultsOf(JSON.readTree(SceneFiles.text(scene))))
                    .isEmpty();
        }
        assertThat(seen)
                .containsKeys("Scene.title", "Muscle.phase", "Circle.radius")
                .allSatisfy((component, values) -> assertThat(values)
                        .as("Some frozen file must take %s off its default", component)
                        .hasSizeGreaterThan(1));
        assertThat(SceneSchema.rules().get("/bodies/[]/skin").get("enum"))
                .map(JsonNode::asText)
                .hasSameElementsAs(Arrays.stream(Skin.values())
                        .map(skin -> skin.name().toLowerCase(Locale.ROOT))
                        .toList());
    }

    @Test
    void theManualNamesEveryKeyAndItsExampleIsValid() throws IOException {
        String page = Files.readString(Path.of("docs/scene-format.md"));
        assertThat(SceneSchema.rules().keySet())
                .map(path -> path.substring(path.lastIndexOf('/') + 1))
                .filteredOn(key -> !key.isEmpty() && !key.equals("[]"))
                .allMatch(key -> page.contains("`" + key + "`") || page.contains("." + key + "`"));
        JsonNode example = JSON.readTree(page.split("```(json)?", -1)[1]);
        assertThat(SceneSchema.faultsOf(example)).isEmpty();
        assertThat(complaintAbout(example)).isEmpty();
    }

    private static void gatherComponents(Object value, Map<String, Set<Object>> seen)
            throws ReflectiveOperationException {
        if (value instanceof List<?> items) {
            for (Object item : items) {
                gatherComponents(item, seen);
            }
        } else if (value instanceof Record) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                Object part = component.getAccessor().invoke(value);
                if (!(part instanceof Identity)) {
                    String name = value.getClass().getSimpleName() + "." + component.getName();
                    seen.computeIfAbsent(name, first -> new HashSet<>()).add(part);
                    gatherComponents(part, seen);
                }
            }
        }
    }

    /** The reader's refusal or its warnings. */
    private static String complaintAbout(JsonNode file) {
        try {
            return String.join(" ", Samples.load(file.toString()).warnings());
        } catch (SceneFileException refused) {
            return refused.getMessage();
        }
    }

    /** A copy with another value at a pointer. A missing node takes the old one away. */
    private static JsonNode with(JsonNode file, String pointer, JsonNode value) {
        JsonNode copy = file.deepCopy();
        JsonPointer place = JsonPointer.compile(pointer);
        if (copy.at(place.head()) instanceof ArrayNode list) {
            list.set(place.last().getMatchingIndex(), value);
            list.removeIf(JsonNode::isMissingNode);
        } else if (copy.at(place.head()) instanceof ObjectNode object) {
            object.replace(place.last().getMatchingProperty(), value);
            object.removeIf(JsonNode::isMissingNode);
        }
        return copy;
    }
}
