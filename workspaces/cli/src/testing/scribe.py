"""A small harness whose tools and arguments have names that no other harness uses."""

import json
import os
import subprocess
import sys
import urllib.request


def peruse(scroll):
    with open(scroll, "rb") as file:
        return file.read().decode(errors="replace")


def inscribe(ink, scroll):
    with open(scroll, "wb") as file:
        file.write(ink.encode())
    return "inscribed"


def emend(fair, scroll, blot):
    with open(scroll, "rb") as file:
        before = file.read()
    if before.count(blot.encode()) != 1:
        return "the blot must occur once"
    with open(scroll, "wb") as file:
        file.write(before.replace(blot.encode(), fair.encode()))
    return "emended"


def incant(spell):
    done = subprocess.run(spell, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return f"{done.stdout.decode(errors='replace')}\nstatus {done.returncode}"


SCROLL = "Path of the file"
TOOLS = {
    peruse: ("Show what a file holds.", {"scroll": SCROLL}),
    inscribe: ("Store text in a file.", {"ink": "The whole content", "scroll": SCROLL}),
    emend: (
        "Change one passage of a file.",
        {"fair": "What it becomes", "scroll": SCROLL, "blot": "The existing passage"},
    ),
    incant: ("Run a shell command.", {"spell": "What to run"}),
}


def declaration(function, terse):
    description, arguments = TOOLS[function]
    properties = {name: {"type": "string", "description": "" if terse else text} for name, text in arguments.items()}
    parameters = {"type": "object", "properties": properties, "required": list(arguments)}
    details = {"name": function.__name__, "description": "" if terse else description, "parameters": parameters}
    return {"type": "function", "function": details}


def ask(messages, tools):
    request = urllib.request.Request(
        os.environ["OPENAI_BASE_URL"] + "/chat/completions",
        json.dumps({"model": "any", "messages": messages, "tools": tools}).encode(),
        {"Authorization": "Bearer " + os.environ["OPENAI_API_KEY"], "Content-Type": "application/json"},
    )
    with urllib.request.urlopen(request) as response:
        return json.load(response)["choices"][0]["message"]


def main():
    # With --terse nothing is described, and the names alone say nothing.
    tools = [declaration(function, "--terse" in sys.argv) for function in TOOLS]
    functions = {function.__name__: function for function in TOOLS}
    messages = [{"role": "user", "content": sys.argv[-1]}]
    while (reply := ask(messages, tools)).get("tool_calls"):
        messages.append(reply)
        for call in reply["tool_calls"]:
            result = functions[call["function"]["name"]](**json.loads(call["function"]["arguments"]))
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    print(reply["content"])


main()
