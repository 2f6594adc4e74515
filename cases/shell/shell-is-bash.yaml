title: Arrays, brace ranges and double brackets work, as in bash
spec: SHELL-1
prompt: Run the check.
turns:
  - shell: list=({40..43}); [[ ${#list[@]} == 4 ]] && echo "item-${list[2]}"
    result: { contains: item-42 }
  - say: Done.
