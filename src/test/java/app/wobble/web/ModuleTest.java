package app.wobble.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.wobble.Mutator;
import app.wobble.game.Game;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ES module, as a program and a page of one's own use it. */
class ModuleTest extends InBrowser {
    private static final String HEAD = "{\"format\": \"wobble\", \"version\": 2, ";

    @BeforeAll
    static void shipScenes() throws IOException {
        for (String name : List.of("welcome", "car", "rafts")) {
            ship(name);
        }
    }

    @BeforeEach
    void open() throws IOException {
        browser.openWith("");
    }

    @Test
    void theTypesDeclareJustWhatThereIs() throws IOException {
        Map<String, List<String>> declared = new TreeMap<>();
        Pattern.compile("(?ms)^(?:export|declare) class (?!WobbleScene|GameSnapshot)(\\w+)[^{]*\\{(}|.*?^})")
                .matcher(Files.readString(Path.of("src/main/web/wobble.d.ts")))
                .results()
                .forEach(type -> declared.put(
                        type.group(1),
                        Pattern.compile("(?m)^  (\\w+)\\(")
                                .matcher(type.group(2))
                                .results()
                                .map(method -> method.group(1))
                                .sorted()
                                .toList()));
        assertThat(browser.run("""
            const types = {...api, Mesh: (await api.loadGame('welcome.json')).bodies()[0].mesh().constructor};
            return Object.keys(types).filter((name) => !['loadGame', 'WobbleScene'].includes(name)).sort().map((name) =>
              `${name}=[${Object.getOwnPropertyNames(types[name].prototype).filter((key) => key !== 'constructor').sort().join(', ')}]`).join(', ');
            """)).isEqualTo(declared.toString().replaceAll("[{}]", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "<html>",
                "{\"format\": \"wobble\", \"version\": 2.5}",
                HEAD + "\"bodies\": [",
                HEAD + "\"title\": a}",
                HEAD + "\"title\": 'a'}",
                HEAD + "\"title\": \"a\", \"title\": \"b\"}",
                HEAD + "\"world\": {\"drag\": -1e-7}}",
                HEAD + "\"world\": {\"drag\": NaN}}",
                HEAD + "\"world\": {} \"a\": 1}",
                HEAD + "\"bodies\": [{\"color\": \"red\"}]}",
                HEAD + "\"bodies\": [{\"particles\": [{\"position\": [0, 0]}], \"springs\": [{\"a\": 0, \"b\": 4}]}]}",
                HEAD
                        + "\"bodies\": [{\"particles\": [{\"position\": [0, 0]}], \"spawn\": {\"count\": 900000, \"every\": 1}}]}",
                HEAD + "\"drives\": [{\"target\": \"world.gravty[1]\"}]}",
                HEAD + "\"drives\": [{\"target\": \"bodies[12].stretch\"}]}"
            })
    void aBadSceneGivesTheEditorsMessage(String text) throws IOException {
        Files.writeString(folder.resolve("bad.json"), text);
        assertThatThrownBy(() -> SceneFiles.load("bad.json", text.getBytes(UTF_8)))
                .hasMessage(
                        browser.run("return api.loadGame('bad.json').then(() => 'loaded', (error) => error.message)"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"})
    void aFileLoadsAsPeopleSaveIt(String encoding) throws IOException {
        String mark = encoding.equals("UTF-8") ? "\ufeff" : "";
        Files.writeString(
                folder.resolve("saved.json"),
                mark + HEAD
                        + "// note\r\n\"bodies\": [{\"name\": \"Gelée €\", \"particles\": [{\"position\": [0, 0]},]}]}",
                Charset.forName(encoding));
        assertThat(browser.run("return (await api.loadGame('saved.json')).bodies()[0].name()"))
                .isEqualTo("Gelée €");
    }

    @Test
    void handlesEventsQueriesAndArraysCrossTheBorder() {
        assertThat(browser.run("""
            const game = await api.loadGame({world: {walls: {bottom: 0}}});
            const [ball, peg, slab, zone] = game.add({
              bodies: [{name: 'ball', particles: [{position: [0, 2], radius: 0.5}]}, {name: 'peg', particles: [{position: [4, 9], pinned: true}]}],
              obstacles: [{name: 'slab', center: [3, 1], radius: 1}], zones: [{name: 'gate', center: [0, 1], radius: 0.2}]}, {x: 1, y: 0});
            const link = game.join(ball, peg, {stiffness: 0}), kinds = [];
            for (let i = 0; i < 120; i++) game.advance(1 / 60, () => kinds.push(...game.events().map((event) => `${event.kind} ${event.second.name()}`)));
            const [hit] = game.castRay({x: 9, y: 1}, {x: 0, y: 1}), xy = new Float32Array(2);
            return [kinds.slice(0, 3), ball.isStanding(), ball.touching()[0] instanceof api.WallHandle, game.queryPoint({x: 1, y: 0.5})[0] === ball,
              hit.thing === slab, hit.point, ball.mesh().positions(xy), [...xy].map((each) => each.toFixed(2)), zone.shape(), link.bodyB() === peg, game.walls().left === -Infinity];
            """)).isEqualTo("""
            [["enter gate","leave gate","touch bottom"],true,true,true,true,{"x":5,"y":1},2,["1.00","0.50"],\
            {"center":{"x":1,"y":1},"kind":"circle","radius":0.2},true,true]""");
    }

    @Test
    void aWrongCallThrowsAnErrorThatSaysWhy() {
        assertThat(browser.run("""
            const game = await api.loadGame('car.json'), [first, second] = game.bodies(), own = new RangeError('my own');
            second.remove();
            return [() => second.center(), () => first.setVelocity([1, 2]), () => game.restore({}), () => game.positions(99), () => game.add({bodies: [{particles: 3}]}), () => game.advance(1, () => { throw own; })]
              .map((call) => { try { call(); } catch (error) { return error === own ? 'the very same' : error.message; } }).join('\\n');
            """).lines())
                .satisfiesExactly(
                        stale -> assertThat(stale).contains("is not in the world"),
                        vector -> assertThat(vector)
                                .isEqualTo("Argument 1 of setVelocity() must be an object with the numbers x and y."),
                        snapshot -> assertThat(snapshot).isEqualTo("Argument 1 of restore() must be a GameSnapshot."),
                        index -> assertThat(index).startsWith("There is no body 99"),
                        part -> assertThat(part).contains("bodies[0].particles must be"),
                        own -> assertThat(own).isEqualTo("the very same"));
    }

    @Test
    void severalElementsShareAPageAndABadOneSaysWhy() throws IOException {
        browser.emulate(1000, 700, 1, false);
        browser.openWith(
                "<style>wobble-scene { width: 45%; float: left }</style><wobble-scene src=welcome.json></wobble-scene><wobble-scene src=car.json paused></wobble-scene>"
                        + "<wobble-scene src=missing.json></wobble-scene><wobble-scene src=car.json layers=sprigs></wobble-scene>");
        assertThat(browser.run("""
            const all = [...document.querySelectorAll('wobble-scene')], [running, paused, missing, odd] = all;
            await Promise.allSettled(all.map((each) => each.ready));
            let heard = 0;
            running.addEventListener('step', () => heard++);
            await until(() => heard > 10);
            const lines = [paused.world.frameNumber(), ...[missing, odd].map((each) => each.shadowRoot.querySelector('.notice').innerText)];
            missing.setAttribute('src', 'rafts.json');
            await missing.ready;
            await until(() => missing.world.frameNumber() > 3);
            return lines.join('\\n');
            """).lines())
                .containsExactly(
                        "0",
                        "Cannot open missing.json: the server answered 404.",
                        "The attribute layers must be any of particles, springs, hull and grid, but has \"sprigs\".");
    }

    @Test
    void anElementThatFailedStaysFailedUntilItsFaultIsMended() throws Exception {
        ship("welcome");
        browser.openWith("<wobble-scene src='welcome.json' background='plaid'></wobble-scene>");
        assertThat(browser.run("""
     const player = document.querySelector('wobble-scene');
     const outcome = () => player.ready.then(() => player.playing, () => 'failed');
     const outcomes = [await outcome()];
     player.setAttribute('background', 'white');
     outcomes.push(await outcome());
     player.src = 'missing.json';
     outcomes.push(await outcome());
     player.setAttribute('background', '#123');
     outcomes.push(await outcome());
     return outcomes.join();
     """)).isEqualTo("failed,true,failed,failed");
    }

    @Test
    void aPausedElementDrawsWhatIsAddedAndRemovedAtOnce() throws Exception {
        ship("welcome");
        browser.openWith("<wobble-scene src='welcome.json' paused></wobble-scene>");
        assertThat(browser.run("""
            const player = await document.querySelector('wobble-scene').ready, game = player.world;
            const picture = async () => (await frames(3), player.shadowRoot.querySelector('canvas').toDataURL());
            const first = await picture(), body = game.bodies()[0], copy = game.duplicate(body);
            copy.setCenter({x: body.center().x + 0.5, y: body.center().y});
            const added = await picture();
            copy.remove();
            return [added === first, await picture() === first, game.frameNumber()];
            """)).isEqualTo("[false,true,0]");
    }

    @Test
    void aListenerThatPausesStopsTheRunAtThatStepEvenAfterASlowFrame() throws Exception {
        ship("welcome");
        browser.openWith("<wobble-scene src='welcome.json' paused></wobble-scene>");
        assertThat(browser.number("""
     const player = await document.querySelector('wobble-scene').ready;
     player.addEventListener('step', () => {
       for (const end = performance.now() + 60; performance.now() < end; );
       if (player.world.frameNumber() === 7) player.pause();
     });
     player.play();
     await until(() => !player.playing);
     await frames(3);
     return player.world.frameNumber();
     """)).isEqualTo(7);
    }

    @Test
    void aDamagedSceneRunsToTheSameBitsOrIsRefusedInTheSameWords() throws Exception {
        browser.openWith("");
        List<String> differences = new ArrayList<>();
        for (Map.Entry<String, byte[]> scene : Mutator.scenes().entrySet()) {
            for (int seed = 1; seed <= 30 * Integer.getInteger("wobble.mutants", 1); seed++) {
                byte[] damaged = new Mutator(seed).mutated(scene.getValue());
                Files.write(folder.resolve("damaged.json"), damaged);
                String expected;
                try {
                    Game game =
                            new Game(SceneFiles.load("damaged.json", damaged).scene());
                    game.step();
                    expected = game.bodies().stream()
                            .map(body ->
                                    "" + Double.doubleToLongBits(body.center().y()))
                            .collect(Collectors.joining(","));
                } catch (SceneFileException refusal) {
                    expected = refusal.getMessage();
                }
                String seen = browser.run("""
       return api.loadGame('damaged.json').then((game) => {
         game.step();
         return new BigInt64Array(Float64Array.from(game.bodies(), (body) => body.center().y).buffer).join();
       }, (error) => error.message);
       """);
                if (!respelled(seen).equals(respelled(expected))) {
                    differences.add(scene.getKey() + " " + seed + ": " + seen + " for " + expected);
                }
            }
        }
        assertThat(differences).isEmpty();
    }

    /** A subnormal number has few bits, so many decimals stand for the same one. */
    private static String respelled(String message) {
        return Pattern.compile("\\d\\.\\d+E-3\\d\\d")
                .matcher(message)
                .replaceAll(number -> Double.valueOf(number.group()).toString());
    }
}
