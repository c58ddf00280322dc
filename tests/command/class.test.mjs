import assert from "node:assert/strict";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { ask, member, startClass, studentAt, teacherAt } from "../../tools/bench/class-client.mjs";
import { boardwalk, scratchFolder } from "./boardwalk.mjs";

const SCREEN = { link: "#/knight", step: 1, hide: 1, question: "q", asks: "answer", isOpen: true };

async function started(t, ...flags) {
  const servers = [];
  t.after(() => Promise.all(servers.map((it) => it.kill())));
  const home = scratchFolder(t);
  const start = async (...more) =>
    servers[servers.push(await startClass(home, ...flags, ...more)) - 1];
  const server = await start();
  const teacher = await teacherAt(server.teacher);
  await teacher.send("screen", SCREEN);
  const file = join(home, ".boardwalk", `class-${server.teacher.port}.jsonl`);
  return {
    ...server,
    address: server.teacher,
    teacher,
    file,
    home,
    restart: () => start(`--port=${server.teacher.port}`),
  };
}

test("only the key makes a teacher, and it is in no page", async (t) => {
  const { origin, address, teacher, file, printed } = await started(t);
  const [key, student] = [address.searchParams.get("key"), await studentAt(origin)];
  assert.ok(printed.includes(file) && printed.includes("delete"));
  assert.equal((await ask(`${origin}/?key=${key}x`)).resume().statusCode, 403);
  assert.equal((await ask(address.href)).resume().headers.location, "board");
  const roleOf = async (path, cookie) => {
    const page = await text(await ask(origin + path, { headers: { cookie } }));
    assert.ok(!page.includes(key));
    return page.match(/name="boardwalk-class" content="(\w+)"/)?.[1];
  };
  assert.deepEqual(
    [
      await roleOf("/board", teacher.cookie),
      await roleOf("/", teacher.cookie),
      await roleOf("/board", student.cookie),
    ],
    ["teacher", "student", undefined],
  );
  assert.equal(await member(`${origin}/room/teacher`, student.cookie).send("free", true), 401);
  assert.equal(
    (await ask(`${origin}/room/teacher`, { headers: { cookie: student.cookie } })).resume()
      .statusCode,
    401,
  );
  assert.ok(!JSON.stringify([...(await teacher.listen())]).includes(key));
  for (const path of ["/package.json", "/room"])
    assert.equal((await ask(origin + path)).resume().statusCode, 404);
  if (process.platform !== "win32") assert.equal(statSync(file).mode & 0o777, 0o600);
});

test("a student reads and writes only their own, and only in time", async (t) => {
  const { origin, teacher } = await started(t);
  const [ana, bo] = [await studentAt(origin), await studentAt(origin)];
  const bos = await bo.listen();
  assert.equal(await ana.send("name 1", "Ana"), 200);
  assert.equal(await ana.send("entry 1 q guess 1", { guess: "1/4", isStruck: true }), 200);
  for (const change of [
    ["entry 1 q guess 1", { guess: "0" }],
    ["name 1", "Bo"],
    ["screen", SCREEN],
    ["removed 2", false],
    ["renew", true],
    ["entry 2 q runs 1", { runs: 1e9, scores: [] }],
    ["entry 2 q guess 1", null],
  ])
    assert.equal(await bo.send(...change), 400, change[0]);
  assert.equal(await bo.send("entry 2 other guess 1", { guess: "0" }), 409);
  assert.equal(await bo.send("entry 2 q guess 2", { guess: "0" }), 409);
  await teacher.send("screen", { ...SCREEN, hide: 4, isOpen: false });
  assert.equal(await bo.send("entry 2 q guess 1", { guess: "0.289" }), 409);
  assert.equal(
    await ana.send("entry 1 q guess 1", { guess: "1/4" }),
    200,
    "one whose acknowledgement was lost",
  );
  while (bos.get("screen").hide !== 4) await pause(10);
  await teacher.send("screen", SCREEN);
  assert.equal(await ana.send("entry 1 q guess 1", { guess: "0.289" }), 409, "once hidden again");
  assert.deepEqual([...bos.keys()].sort(), ["screen", "student 2"]);
  assert.deepEqual((await teacher.listen()).get("entry 1 q guess 1"), { guess: "1/4" });
});

test("a closed room, a removed student, a flood and a huge request are refused, and the rest go on", async (t) => {
  const { origin, teacher } = await started(t);
  const [ana, bo, cy] = [await studentAt(origin), await studentAt(origin), await studentAt(origin)];
  await teacher.send("closed", true);
  await teacher.send("removed 3", true);
  assert.equal((await studentAt(origin)).cookie, "");
  assert.equal(await cy.send("name 3", "Cy"), 403);
  assert.equal(await ana.send("name 1", "x".repeat(20_000)), 413);
  const statuses = await Promise.all(Array.from({ length: 100 }, () => ana.send("name 1", "Ana")));
  assert.deepEqual(new Set(statuses), new Set([200, 429]));
  assert.equal(await bo.send("entry 2 q guess 1", { guess: "1/3" }), 200);
});

test("behind a proxy, the students' address is the one given, and one device cannot fill the room", async (t) => {
  const { origin, teacher, printed } = await started(t, "--url=https://maths.example/class/");
  assert.match(printed, /Students open https:\/\/maths\.example\/class\/\n/);
  assert.match(
    await text(await ask(`${origin}/board`, { headers: { cookie: teacher.cookie } })),
    /origins" content="https:\/\/maths\.example\/class"/,
  );
  const from = (device) => studentAt(origin, { "x-forwarded-for": device });
  const all = await Promise.all(Array.from({ length: 330 }, () => from("one")));
  assert.ok(all.some((it) => !it.cookie) && (await from("another")).cookie);
});

test("all that was acknowledged outlasts a kill in the middle of a write, once", async (t) => {
  const { origin, address, teacher, kill, restart, file } = await started(t);
  const students = [];
  while (students.length < 30) students.push(await studentAt(origin));
  const acknowledged = [];
  const answer = async (student, at) => {
    await pause(at);
    if ((await student.send(`entry ${at + 1} q guess 1`, { guess: `${at}%` })) === 200)
      acknowledged.push(at);
    if (acknowledged.length === 10) await kill();
  };
  await Promise.allSettled(students.map(answer));
  appendFileSync(file, '["entry 30 q gue');
  assert.equal((await restart()).teacher.href, address.href);
  const room = await teacher.listen();
  assert.ok(acknowledged.length >= 10);
  for (const at of acknowledged)
    assert.deepEqual(room.get(`entry ${at + 1} q guess 1`), { guess: `${at}%` });
  assert.equal(await students[0].send("entry 1 q guess 1", { guess: "0%" }), 200);
  assert.ok((await (await studentAt(origin)).listen()).has("student 31"));
});

test("a new class sets the old one aside, and keeps the teacher's key", async (t) => {
  const { origin, teacher, home } = await started(t);
  const ana = await studentAt(origin);
  await ana.send("name 1", "Ana");
  assert.equal(await teacher.send("renew", true), 200);
  assert.deepEqual([(await teacher.listen()).size, await ana.send("name 1", "Ana")], [0, 401]);
  const aside = readdirSync(join(home, ".boardwalk")).find((it) => it.includes("until"));
  assert.match(readFileSync(join(home, ".boardwalk", aside), "utf8"), /"Ana"/);
});

test("a class in format 1 opens, and a damaged or newer one is refused and left alone", async (t) => {
  const { file, kill, restart, origin } = await started(t);
  await kill();
  const head = '{"format":"boardwalk-class","version":1}\n';
  for (const [written, why] of [
    [head.replace("1", "2"), /newer Boardwalk/],
    [`${head}oops\n["free",true]\n`, /Line 2 .* damaged/],
  ]) {
    writeFileSync(file, written);
    await assert.rejects(restart(), why);
    assert.equal(readFileSync(file, "utf8"), written);
  }
  writeFileSync(
    file,
    `${head}["key","k"]\n["token t",1]\n["student 1",{"seed":5}]\n["name 1","A"]\n["name 1","Ana"]\n`,
  );
  const { teacher } = await restart();
  assert.equal(teacher.search, "?key=k");
  assert.equal(
    (await member(`${origin}/room/student`, `boardwalk-student-${teacher.port}=t`).listen()).get(
      "name 1",
    ),
    "Ana",
  );
});

test("a bad --url, or one without a class, says so", () => {
  assert.match(boardwalk(["class", "--url=maths.example"]).stderr, /--url takes an address/);
  assert.match(boardwalk(["--url=https://maths.example"]).stderr, /--url goes with/);
});
