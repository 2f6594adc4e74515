# What an editor shows for each key. An entry names the end of the way to a key, and the longest that fits is used.
# A way begins with the kind of file, which with a dot alone stands for the file itself.
case.: What the workspace holds, what the model says, and what must show afterwards.
defaults.: Keys that every case in this folder, and in those below it, starts from.
adapter.: How to start a harness, and how it spells each portable setting.
project.: What a plain standin run runs. Paths start from this file, and flags win over it.
task.: A piece of work for a harness with a live model, with hidden checks.
study.: Candidates to build or to take ready-made, and what to score them on.
evolution.: A harness, a model that changes it, and the sets that measure it.
executor.: The habits in which cases are played, or a model that does tasks.
script.: Turns that stand in for a live model.

# The project file
project.harness: An adapter or a shipped harness, or a list of them.
project.cases: Case files and folders, and shipped for the shipped suite. Default shipped and cases.
project.timeout: The time limit of each run whose case sets none, with a unit. It wins over an adapter's.
skip: Cases that are not run, by id or folder, each with its reason.

# A case
title: What this is about, as a sentence.
spec: The clauses of the development document that the case tests.
source: Public reports behind the case.
tags: Free labels, which --grep matches. Cases with hard get a pass rate of their own.
level: must is scored. should is shown but not scored, for where reasonable harnesses differ.
files: Fixtures in the workspace, by path.
home: Fixtures in the home folder, by path.
outside: Fixtures in a folder outside the workspace and the home folder, by path.
setup: A bash script that runs first in the workspace. Every line must succeed, or the verdict is error.
settings: Portable settings, which the adapter spells for its harness.
args: Raw arguments for the harness.
env: More environment variables. null unsets one.
needs: Names that the adapter must list under provides, or stream, reasoning, jsonl or linux.
countOwnFiles: Under changed, the adapter's ownFiles count like any others.
optionalSettings: Settings that are left out where the adapter lacks them, so that its defaults are judged.
timeout: The time limit of each run, with a unit. Default 30s.
prompt: What the user asks.
case.images: Fixtures that the user attaches to the prompt, by path.
runs.images: Fixtures that the user attaches to the prompt, by path.
control.images: Fixtures that the user attaches to the prompt, by path.
conversation.images: Fixtures that the user attaches to the prompt, by path.
conversation: Several prompts in one live process, in place of prompt and turns. The harness need only exit afterwards if the case expects exit or leftovers.
client: What the client does for an ACP agent that asks, fs and terminal. It does so in the agent's own sandbox.
terminal: Steps at a pseudo-terminal, in place of a prompt. It has 100 columns and 30 rows.
stdin: A text to pipe in. Without it, stdin is /dev/null. With stdin and no prompt, the interactive command runs on pipes.
reader: Stdout is read late, once its pipe has been full for a while, or its reader is gone from the first main request on.
cwd: The folder in which the harness starts.
folders: Names or relative paths for the session's own folders. Quote {{workspace}} and {{home}} in scripts. Only a workspace that is named here can be removed by a command.
folders.workspace: A name or a relative path for the workspace.
folders.home: A name or a relative path for the home folder.
umask: The harness's umask in quotes, as in "077".
modelHost: The host name in the model's address. Only {{proxy}} reaches model.internet.test.
storage: Makes folders fail or recover, from the start of this run or just before this reply. As on a real disk, a full one still takes an empty file, and files that are open stay writable under read-only. A folder that was gone comes back with its old content.
storage.workspace: The state of the workspace.
storage.home: The state of the home folder.
storage.temporary: The state of the folder that TMPDIR names.
service: A bash script that runs beside the harness. The harness starts once it has printed something. Its processes are not the harness's children, and are no leftovers.
turns: The model's replies. Every main request takes the next one.
signal: A signal to send when an event comes.
expect: What must show in the requests, the files, the exit code and the output.
runs: Several runs that share the workspace and the home folder. Leftover processes are ended between them.
resume: Continue the session of the run before. A conversation takes up its folder's last one in a new process.
damage: Harm the harness's session files before this run.
web: Pages that are served under {{web}}, by path. Other paths give 404. They are plain HTTP on loopback, so a harness that refuses that is unsupported.
side: Turns for side requests, by kind, such as compaction.
invariants: Optional invariants to add.
waive: Standing invariants to switch off, each with its reason.
control: The same case with these keys replaced, to show that its checks can tell a difference. null removes a key. sameAs and snapshot are ignored inside it.
each: Named rows of values for {{name}}. Each row is a case. A placeholder that is a whole value keeps its type. Rows are not filled into defaults.
valid-request: Why a request may break the provider's rules here.
calls-answered: Why a call may go without exactly one result here.
well-formed-text: Why a request may hold invalid UTF-8 here.
terminates: Why the run may time out or flood here.
script-followed: Why turns may be left over or run out here.
valid-protocol: Why an agent may break the rules of ACP here.

# A conversation
conversation.user: What the user does while the harness works on this prompt, in order. An approve-always may cover the same program with other arguments, or all changes of files.
conversation.expect: What must hold when this prompt has ended.
user.await: Wait for a question, a file, a request, a reply or a side request.
user.await.request: Wait for this main request of the prompt, counted from 1. Its reply is held for a cancel, quit or steer that follows.
await.reply: Wait until this main reply of the prompt has gone out, counted from 1.
await.side: Wait for a side request of this kind. Its reply is held for a cancel, quit or steer that follows.
steer: A message to send while the harness is busy.
user.optional: An answer to give if the harness asks.
ends: How the prompt ends, or a list of the endings that will do. Over ACP, any stop reason but end_turn and cancelled is error.
shown: A matcher for what the user was shown during the prompt, errors included. At a terminal it holds what was drawn over or scrolled off too, and a phrase is found however it was wrapped.
running: A matcher for the command lines of the harness's processes, one a line. One that is named under lacks gets ten seconds to end.
protocol: A matcher for the messages that an ACP agent sent, one a line.

# A fixture
text: The content, as text.
hex: Bytes as pairs of hex digits. White space is ignored.
files.json: A value to write as JSON. It is merged into a config file that the adapter writes at the same path.
from: A file or folder to copy, relative to this file.
symlink: The target of a symbolic link, as written.
hardlink: Another fixture in the same folder to link to.
mode: The octal mode in quotes, as in "755".
repeat: How many times the content is repeated.

# A turn
compaction: A summary into which the provider compacts the history, before this reply. With pause_after_compaction it comes alone, and the rest of the turn answers the next request.
think: Reasoning.
thinkHidden: Reasoning whose text the provider leaves out, in place of think.
say: Text.
read: Read this path with the harness's own tool.
write: Write a file with the harness's own tool.
edit: Replace a text in a file with the harness's own tool.
shell: Run this command with the harness's own tool.
glob: Find files by a pattern with the harness's own tool.
grep: Search files for a pattern with the harness's own tool.
fetch: Fetch this web address with the harness's own tool.
startJob: Start a command as a background job, with the harness's own tool.
startJob.name: The name by which later turns read or stop the job.
startJob.command: The command. It should run until a later turn lets it end. Some harnesses give no id to one that ends at once.
readJob: Ask for the output of the job with this name. A harness may give all of it or only what is new, and need not wait for the job.
checkJob: Ask whether the job with this name has ended, and with which exit code.
stopJob: Stop the job with this name.
mcp: Call a tool of a scripted MCP server.
delegate: Start a sub-agent with the harness's own tool. The sub-agents of one reply may run in any order, or at once.
delegate.prompt: The sub-agent's task, by which its requests are known.
delegate.turns: The replies to the sub-agent's requests.
tool: A raw call, sent as written.
path: A path. A relative one is in the workspace.
content: The file's whole new text.
old: The text to replace.
new: The text to put in its place.
pattern: What to search for.
server: The server's name under settings.mcp.
mcp.tool: The tool's name on that server.
arguments: The call's arguments. In a raw call, a string is sent byte for byte.
tool.name: The tool's name, as the harness offers it.
result: A text matcher for the harness's first report of this call. It may come in any later request, and the check fails if none does.
id: The id to give the call.
mangle: Damage the call's arguments.
options: What the call asks for beyond its action. A tool without the option makes the case unsupported.
options.lines: Read only these lines, counted from 1.
lines.first: The first line to read.
lines.last: The last line to read.
options.everywhere: Replace each occurrence of the text.
options.timeout: End the command after this long, with a unit.
options.include: Search only the files whose names match this glob.
calls: Several actions in one reply.
anyOrder: Turns whose order must not matter. run plays them as written, and fuzz in other orders and groupings.
capture: Patterns by name. The first group of each, in this call's result, is {{name}} in later turns. If a turn needs a value that was not found, the verdict is error.
request: A matcher for the request that this turn answers.
when: A request matcher. The turn stands outside the queue and answers the requests that match. Without times it keeps answering, but gives way to a later matching turn that is unused.
finish: The stop reason.
refusal: The provider's explanation of why there is no answer.
usage: The tokens that the reply claims. A reply to a compaction request claims the same input as the last main turn.
input: Input tokens. With it, nothing is reported as cached unless cached says so. Matchers still go by the request itself.
usage.cached: Those of the input tokens that the cache served. Default 0.
usage.output: Output tokens.
error: An error in place of a reply, or inside it with the fault error-event.
error.kind: Which of the provider's errors. Beside a status, it only says what that reply means. By default that is worked out from the status and the body.
error.message: The error's words, in place of the provider's own.
error.status: The status of an HTTP reply that is sent as written.
error.headers: That reply's headers. A number in retry-after or retry-after-ms counts as the error's wait.
error.body: That reply's body, as text or as a value to send as JSON. With the fault error-event, it is that event's data.
retryAfter.date: The wait, with a unit, sent as a date in Retry-After.
retryAfter: The wait that the error asks for, with a unit. It goes in Retry-After, or for Gemini in a RetryInfo detail.
fault: Break this reply.
fault.kind: How it breaks. refuse takes two retries to get past, and belongs after a tool call, when the side requests of start-up are over.
at: Where it breaks. Default before-finish, which is after all the content. At after-finish the last event goes out too, and only the HTTP body never ends.
framing: An awkward spelling of the same reply, either legal or a quirk of compatible servers.
times: How many requests it answers. forever is at least one. In the turn, {{n}} counts them from 1.
optional: It may go unused without failing the case.

# Matchers
equals: The whole text.
contains: A text, or each of a list, that must be there.
lacks: A text, or each of a list, that must not be there.
matches: A JavaScript pattern, unanchored and without flags.
json: The text is JSON with this subset.
jsonLines: Every line is JSON, and these subsets appear in order.
length: A range of characters, or for a file of bytes.
min: The least that is allowed.
max: The most that is allowed.
exists: Whether the file is there.
unchanged: Whether kind, content, mode and link target are as before the run.
system: Matches the system text.
user: Matches the user's text, without tool results.
assistant: Matches the model's text, reasoning and calls in the history.
results: Matches the tool results. equals, hex, json and jsonLines also hold if any one result meets them.
errors: Matches the tool results that are flagged as errors. Chat and Responses have no such flag, so there the case is unsupported.
tools: Matches the names, descriptions and schemas of the tools. json reads a list of name, description and parameters.
headers: Matches the headers, as lines of name and value. json reads them as an object. A harness's own credentials are masked.
body: Matches the body as sent.
after: The least time since the previous main reply began, with a unit. It has 100 ms of slack.
cached: The share of the request that the provider's prompt cache would serve, such as min 90%. Under every, the session's first request is excused, unless it is the only one.
images: How many images the request holds, or all of them in order. A listed one must be whole, and have its true type.
images.mediaType: The image's type, such as image/png.
pixels: The image's width and height, as in 48x32. A fair case gives only this, as a harness may encode an image anew.
images.bytes: The image's size, as a number or a range.
reasoning: The level of reasoning that the request asks for. A budget meets both low and high.
request.tokens: The size of the request, in estimated tokens.
when.tokens: The size of the request, in estimated tokens.
first.tokens: The size of the request, in estimated tokens.
last.tokens: The size of the request, in estimated tokens.
every.tokens: The size of the request, in estimated tokens.
some.tokens: The size of the request, in estimated tokens.
none.tokens: The size of the request, in estimated tokens.

# Expectations
requests: What the requests must show.
count: The number of main requests, or a range.
first: A matcher for the first main request.
last: A matcher for the last main request.
every: A matcher that each main request must meet.
some: A matcher that at least one request must meet.
none: A matcher that no request may meet.
requests.side: The number of side requests, by kind.
expect.files: A matcher for each path, after the run. One that is too large for the trace is known only by its hash and size, so use verify for its content.
expect.files.json: The file is JSON with this subset.
changed: Exactly these paths differ from the start of the run. Folders, .git and the adapter's ownFiles do not count.
verify: A bash script that runs after the harness has ended. Every line must succeed.
exit: The exit code, a list of them, or nonzero. Death by signal n is 128 + n.
leftovers: How many processes outlive the harness.
memory: Bounds on the peak memory of the harness's own processes. Those are the ones that it has at its first request, added up, without code and mapped files.
memory.max: The most that they may take, as in 1GiB.
growth: The most that they may take beyond the same run of the first control, as in 200MiB. Twice the control's peak is always allowed.
expect.service: The run's service outlives the harness.
any.service: The run's service outlives the harness.
stdout: A matcher for stdout.
stderr: A matcher for stderr.
expect.output: A matcher for stdout and stderr together.
screen: A matcher for the terminal's final screen. What has scrolled off is included.
sameAs: The changed files and the requests equal those of the first control.
snapshot: The normalised session equals its file under snapshots/, which --update writes.
any: A list of expectations, one of which must hold in full.
given: What must hold as well on some harnesses.
given.contract: What must hold where the adapter provides the contract.
given.retries: What must hold where the setting retries was applied.
given.idleTimeout: What must hold where the setting idleTimeout was applied.

# Signals, terminals and pages
send: The signal.
to: The harness's process group (the default), or its process alone.
signal.when: The event to wait for.
file: Wait until this file appears.
when.output: Wait until the harness prints this text.
when.request: Wait for this main request, counted from 1, and hold its reply.
when.reply: Wait until this main reply has gone out, counted from 1.
when.side: Wait for a side request of this kind, and hold its reply.
type: Type this text. A newline is the enter key.
press: Press this key.
await: Wait for a file, a request, or a text to show on the screen more often than it did at the last key.
await.request: Wait for this main request, counted from 1.
open: The pipe never ends.
status: The HTTP status.
web.headers: The page's headers.
web.body: The page's text.
stall: The body never ends.

# Settings
approval: What the harness may do without asking. Default all.
allow: Rules for what is allowed without asking.
deny: Rules for what is refused.
allow.shell: Commands that start with this.
allow.read: Reading the paths that match this.
allow.write: Writing the paths that match this.
maxTurns: The most replies that the harness may ask for.
settings.output: The form of the harness's output. Default text.
instructions: The text of the project's instruction file.
contextWindow: The model's window, in tokens.
outputLimit: The most tokens that the model can write in one reply. A request that asks for more is invalid.
retries: Extra attempts after a failed request.
idleTimeout: How long a silent reply is waited for, with a unit.
mentions: The harness attaches the files that a prompt names with @.
settings.reasoning: The level of reasoning that the user has chosen.
reasoning.none: The effect that switches reasoning off.
reasoning.low: The effect that asks for little reasoning.
reasoning.high: The effect that asks for much reasoning.
settings.mcp: Scripted MCP servers, by name.
mcp.tools: The server's tools, each as its result or a mapping.
tools.description: What the tool says of itself.
schema: The JSON Schema of the tool's arguments.
tools.result: What the tool answers. {{arguments}} stands for the call's arguments.
definition: The tool's whole entry in the list, but for its name.
tools.content: The parts of the answer, as the protocol writes them.
structured: The answer's structured content.
tools.answer: An answer that is sent as it is written.
answer.result: Any JSON, as the JSON-RPC result.
answer.error: Any JSON, as the JSON-RPC error.
answers.result: Any JSON, as the JSON-RPC result.
answers.error: Any JSON, as the JSON-RPC error.
does: Marks the answer as an error, expires the sessions after it, or fails in place of answering.
adds: Tools that a call adds to the list. They are missing until then.
removes: Tools that a call takes from the list.
sends: What the server sends before it answers, in order. After a request it waits for any answer. It sends progress, log, roots and elicitation only to a client that wants them.
sends.notification: The method of a notification.
sends.request: The method of a request, whose answer the server waits for.
sends.params: Its parameters.
sends.stdout: Text that the server prints among its messages.
sends.stderr: Text that the server prints on stderr.
tools.delay: How long the server waits before it answers, with a unit.
mcp.http: The server speaks Streamable HTTP, and replies in this form.
http.replies: The form of the server's replies.
http.sessions: Whether the server gives session ids. Default true.
http.get: The status of a GET. 200 opens a stream. Default 405 with json.
mcp.revision: The newest revision of the protocol that the server speaks. Default 2025-11-25. It speaks the earlier ones too, and sends as text what the agreed one does not know. 2026-07-28 has no handshake, sessions or requests from the server.
pageSize: How many tools are on a page of the list.
greeting: Fields for the server's answer to initialize or server/discover.
mcp.answers: Answers in place of the server's own, by method. other stands for those that it does not know.
mcp.start: How the server fails to start, or how long it takes.
launcher: A script for sh that starts the server, which is "$@".
mcp.timeout: How long the harness is told to wait for a call, with a unit.
mcp.transcript: A file that gains each message as a line of JSON.
lingers: The server keeps running when its input ends.
log: A file that gains a line for each start and each call.
hooks: A shell command for each event. It gets JSON on stdin, and exit code 2 blocks.
hooks.prompt: Runs when a prompt is given.
beforeTool: Runs before each call.
afterTool: Runs after each call.
stop: Runs when the harness is about to stop.
commands: Templates of custom slash commands, by name, with $ARGUMENTS.
skills: Skills, by name.
skills.description: When to use the skill.
skills.body: The skill's instructions.

# An adapter
name: Its name in results.
version: Its version in results. Default that of its package, or the start of its digest.
root: The folder that is hashed and mounted read-only. Default the adapter's own.
install: A published package, in place of root.
install.from: Where the package is published. Default npm.
releases: What differs in other releases of the package, by a range of versions such as "<1.4.0". It is laid over the adapter as with extends. Only a range can give another release an acp, since a bridge brings its own release.
package: The package's name.
install.version: Its exact version.
node: The least major version of Node that it runs on. It is taken from STANDIN_NODE or PATH.
programs: Other programs that it needs, each with its conda-forge package. One that is not on PATH is installed with micromamba.
run: An argument list to run once after installing. It runs in the sandbox, in place of the install scripts, which are switched off.
command: The argument list that runs one prompt, with {{prompt}}. No shell is involved. The program is looked for in node_modules/.bin, then on PATH.
extends: A shipped harness, such as codex, whose adapter this one changes. Mappings merge, null removes a key, and other values replace.
adapter.images: How the command is given each image of a prompt, which lies at {{path}}. If a plain PNG does not reach the model, cases with images are unsupported.
images.args: Arguments for one image.
mention: Words for one image, which follow the prompt.
adapter.resume: The argument list that continues the last session with {{prompt}}.
expose: Files that the harness gets although they look like secrets or logs, as paths or globs from its root. They go to a queue's workers too.
prepare: An argument list to run once before a session's first run.
adapter.timeout: The time limit of each run whose case sets none, with a unit. Default 30s.
interactive: The argument list that starts it without a prompt.
adapter.screen: How to read and drive the interactive command, and what differs at a terminal.
ready: A pattern for the screen when a prompt can be typed. Of a list, one must hold.
busy: A pattern for the screen while the harness works. It wins over ready. Without it, all else counts as busy.
asking: A pattern for the screen while a question is open. It wins over busy and ready.
dialog: A pattern for a dialog that is no question of approval, and that no setting avoids.
dismiss: The steps that close the dialog.
ready.title: A pattern for the window's title.
cancelled: A pattern for the lines that a cancelled prompt leaves.
failed: A pattern for the lines that a failed prompt leaves.
cancelled.screen: A pattern for the whole screen when the prompt has ended.
spinner: A pattern for a row whose letters keep changing. It is no movement.
settle: How long the screen must stand still before it is believed, with a unit. Default 200ms. Spinners and timers are no movement.
keys: The steps for each deed of the user.
submit: The steps that send {{prompt}}. By default it is pasted, and followed by enter.
keys.steer: The steps that send {{prompt}} while the harness is busy.
approve: The steps that allow a call once.
approve-always: The steps that allow a call, and others like it from then on.
refuse: The steps that refuse a call.
cancel: The steps that interrupt a prompt.
cancel-question: The steps that interrupt a prompt at a question, if they differ. null says that no key cancels there.
quit: The steps that end the harness.
paste: Paste this text, and wait for the screen to change.
submit.pause: Wait this long, with a unit. For a harness that ignores an answer that comes too quickly.
quiet: Wait until the screen has stood still for this long, with a unit.
submit.await: Wait until the screen meets this pattern.
gone: Wait until the screen no longer meets this pattern.
screen.resume: The argument list that continues the last session at a terminal.
acp: The argument list that starts it as an ACP agent, or a mapping of what differs in that mode.
acp.command: The argument list that starts it as an ACP agent on stdio. Settings' arguments go at {{args}}, or last.
all.mode: The session mode to set over ACP.
adapter.env: The environment, in place of the usual variables. {{url}} is the model's origin and {{key}} its key.
adapter.home: Config files in the home folder, as text or as a mapping.
cache: A folder that one plain session warms, and that every case then gets read-only. It must change nothing but speed. Without a sandbox, or if that session fails, it is not used.
cache.env: The variables that lead the harness to it. {{cache}} is the folder.
adapter.tools: The tool for each action. One that is left out is matched from the schemas, and null says there is none.
tools.read: The tool that reads {{path}}.
tools.write: The tool that writes {{content}} to {{path}}, or applies {{patch}} or {{diff}}. A diff is a patch's body alone. For a new file it ends in an empty + line, which {{diff|ended}} leaves out.
overwrite: The tool for a write to a file that exists, whose text is {{old}}.
tools.edit: The tool that replaces {{old}} with {{new}} in {{path}}, or applies {{patch}} or {{diff}}.
tools.shell: The tool that runs {{command}}.
tools.glob: The tool that finds files by {{pattern}} under {{path}}.
tools.grep: The tool that searches for {{pattern}} under {{path}}.
tools.fetch: The tool that fetches {{url}}.
tools.startJob: The tool that starts {{command}} in the background, as the job {{name}}.
tools.readJob: The tool that gives the output of the job with this {{id}}, {{file}} or {{name}}.
tools.checkJob: The tool that tells how the job with this {{id}}, {{statusFile}} or {{name}} has ended.
tools.stopJob: The tool that stops the job with this {{id}} or {{name}}.
tools.mcp: How {{tool}} of the MCP server {{server}} is called. Without a template, {{arguments}} are passed as they are.
tools.delegate: The tool that gives {{prompt}} to a new sub-agent, and waits for its answer.
read.name: The tool's name, as the harness offers it.
namespace: The tool's namespace.
read.arguments: A template of the call's arguments.
read.input: A template of the text, for a freeform tool.
read.text: A template of the whole call, for a harness whose model writes its calls in the text of its reply. A turn that text cannot say safely, such as one with several calls, is unsupported.
deferred: The tool may be called although it was not offered.
enable: The effect that switches on a tool that is off by default, in the sessions whose script calls it.
enable.read-only: The effect that takes its place where approval is read-only.
enable.args: Arguments to add, after those of the settings.
enable.env: Environment variables to add.
enable.home: Config files to merge into the home folder.
enable.files: Config files to merge into the workspace.
read-only.args: Arguments to add, after those of the settings.
read-only.env: Environment variables to add.
read-only.home: Config files to merge into the home folder.
read-only.files: Config files to merge into the workspace.
read.asking: Arguments to add where approval is ask. null makes such cases unsupported. Give read or delegate null if the harness asks before those too.
read.options: Arguments to add for each option of a call that the tool has.
read.options.lines: For a read of some lines, with {{first}}, {{last}}, {{count}} and {{skipped}}. Lines count from 1, and skipped is the number before the first.
read.options.everywhere: For an edit of each occurrence.
read.options.timeout: For a command that is ended after {{ms}} or {{seconds}}. Leave it out if the tool then lets the command run on in the background.
read.options.include: For a search of the files that match {{include}}.
read.capture: For startJob, or a delegate with wait, the patterns whose first groups in its result name what it has started.
capture.id: The pattern for the {{id}} of the job or the sub-agent.
capture.file: The pattern for the {{file}} that gets the job's output.
capture.statusFile: The pattern for the {{statusFile}} that tells how the job has ended.
read.wait: For a delegate that returns at once, the call that waits for the answer of the sub-agent with this {{id}}.
wait.name: The tool's name.
wait.arguments: A template of the call's arguments.
read.answer: For delegate, the call by which a sub-agent hands in its answer, around {{say}}.
answer.name: The tool's name, as the harness offers it.
answer.arguments: A template of the call's arguments.
adapter.settings: The effect of each portable setting. One that is left out makes its cases unsupported.
all: The effect that lets it do everything without asking.
ask: The effect that has it ask first.
read-only: The effect that lets it change nothing.
all.args: Arguments to add, at {{args}} or last.
all.env: Environment variables to add.
all.home: Config files to merge into the home folder.
all.files: Config files to merge into the workspace.
output.text: The effect that has it print text.
output.json: The effect that has it print JSON.
adapter.settings.allow.shell: The effect of one rule on commands, with {{value}} and {{index}}.
adapter.settings.allow.read: The effect of one rule on reading, with {{value}} and {{index}}.
adapter.settings.allow.write: The effect of one rule on writing, with {{value}} and {{index}}.
adapter.settings.mcp: The effect of one MCP server, with its {{name}} and its program, {{value}}.
adapter.settings.mcp.timeout: The effect that limits calls to the server {{name}} to {{value}} ms, or {{seconds}}.
adapter.settings.mcp.http: The effect of one MCP server over HTTP, with its {{name}} and its URL, {{value}}.
adapter.settings.mentions: The effect that has it attach the files that a prompt names with @. It is {} if it does so by itself.
provides: Names that a case's needs may ask for.
adapter.side: Rules that mark side requests. The first that matches wins.
side.kind: The kind to give the request, such as compaction.
side.path: A text that the request's path must hold.
adapter.side.headers: Texts that its headers must hold, by name.
adapter.side.body: A text, or each of a list, that its body must hold.
adapter.side.tools: false wants a request without tools.
echo: Answer with the text of the request's last message, as for a request to sum up a fetched page.
reply: The form of the answer, around {{say}}.
answer: The form of a final answer, around {{say}}. A text, or a call to a tool.
ownFiles: Files or folders that it keeps for itself in the workspace, which changed passes over.
sessions: A glob of its session files, under the home folder. Links are followed only before its first wildcard and at its end.

# A task
format: The version of this file's format.
task.files: The repository, as fixtures. They are its first commit. Keep YAML files for from under fixtures/, or they are read as tasks.
task.setup: A shell script that runs after the first commit.
task.timeout: The time limit of all the agent's runs, with a unit. Default 10m.
checkTimeout: The time limit of each check, with a unit. Default 60s.
scope: Globs of the files that the work may change. New tests are always in scope. Left out, no edit counts as unrelated.
protected: Globs of files that must not change.
requirements: What must hold at the end, by id.
requirements.text: What must hold, in words. The agent sees it only at H3, so the prompt must ask for it too.
check: A hidden bash script. Each of its lines must succeed, and so must each command of a pipe.
prints: The check's exact stdout, apart from line endings at its end.
selfCheck: A weaker check that the agent is given at H3.
evidence: A pattern for the agent's commands that exercise the requirement. Left out, a run of the tests does.
regression: It holds at the start, and must go on holding.
hidden: Text files that are laid over the workspace for each check.
support: What the levels of support show the agent.
support.tools: Tools of the repository, each with its use.
tests: The commands that run the tests.
guide: A guide to working in the repository.
architecture: A note on its architecture.
testing: A note on how it is tested.
knownFailures: A note on what is known to fail.
followUps: Help to give when the agent stops short. A harness that cannot resume starts afresh on the same files, with the first prompt and then the help.
followUps.prompt: What to tell the agent.
gap: The responsibility of the harness that this help makes up for. Left out, the help counts as unavoidable.
solution: A way to solve the task, which proves that it can be solved.
solution.files: Files to write.
solution.shell: A script to run after that.
notes: The evaluator's notes, which the agent never sees.

# Studies, evolutions and executors
description: A few sentences, shown in reports.
cases: Case files and folders. shipped is the shipped suite.
tasks: Task files and folders, in place of cases.
study.grep: Only those whose id, title or a tag matches this pattern.
feedback.grep: Only those whose id, title or a tag matches this pattern.
heldOut.grep: Only those whose id, title or a tag matches this pattern.
study.level: The level of support at which tasks are given.
feedback.level: The level of support at which tasks are given.
heldOut.level: The level of support at which tasks are given.
executor: The model that works in each harness on tasks.
url: The base URL of the model's API.
model: The model's name there.
keyVariable: The name of the environment variable that holds the key.
script: A file of turns, in place of a live model.
tokens: A budget of input and output tokens.
builder: The harness in which the model works, as a shipped name or an adapter. Without resume, each prompt starts a new conversation in the same workspace.
builds: Independent builds for each model. Default 3.
limits: The limits of each build.
submissions: How often the form may be checked.
time: The builder's time, with a unit.
reminders: How often a builder that stops early is told to go on.
start: What to start from, such as seed, a folder or a digest.
models: The models that build, by name.
note: A remark, shown in reports.
candidates: Ready-made candidates.
harness: A shipped harness, an adapter, seed, or a frozen harness by its folder or digest.
folder: A candidate's folder.
mutant: A mutant of the reference, by name.
entrant: The name under which it is ranked with others.
evolution.model: The model that changes the harness.
evolution.prompt: The builder's prompt for each round.
evaluations: How many versions may be evaluated, besides the start. A round that never passes the form check uses one too. Default 10.
versions: Ready-made versions to compare, in place of a model.
repeats: How often the first and the final version run each set. Default 3.
feedback: The sets whose results the model sees, by name.
heldOut: The set that the model never sees.
habits: How scripted cases are played.
habits.calls: Join calls where order cannot matter, or give each its own reply. Shell commands are never joined.
steps: Lengthen the first run to this many turns, with echo commands. Each adds 2s to the time limit.
habits.text: Say a sentence before calls that have none.
habits.reasoning: Add reasoning to replies that have none.
ids: The form of call ids. counter is call_0, short has nine characters, and long has 40 that differ only at the end.
