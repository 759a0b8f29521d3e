# Usage: cmake -DPAGE=FOLDER -DOUTPUT=FILE.c -P embed.cmake
# Puts the style sheet and the modules into page.html, and writes it as the C arrays of template.h.

file(READ ${PAGE}/page.html page)
file(READ ${PAGE}/page.css style)

# The modules become one, so their top-level names must differ. Only main.js runs code on loading.
file(GLOB modules ${PAGE}/*.js)
list(REMOVE_ITEM modules ${PAGE}/main.js)
set(script "")
foreach(module ${modules} ${PAGE}/main.js)
  file(READ ${module} text)
  string(REGEX REPLACE "\nimport [^;]*;" "" text "${text}")
  string(APPEND script "${text}")
endforeach()

string(REPLACE "<link rel=\"stylesheet\" href=\"page.css\">" "<style>\n${style}</style>" page
               "${page}")
string(REPLACE " src=\"main.js\">" ">\n${script}" page "${page}")
string(FIND "${page}" "<!-- data -->" middle)
string(SUBSTRING "${page}" 0 ${middle} BEFORE_DATA)
string(SUBSTRING "${page}" ${middle} -1 AFTER_DATA)

set(source "#include \"view/template.h\"\n")
foreach(part BEFORE_DATA AFTER_DATA)
  string(HEX "${${part}}" bytes)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND source "const unsigned char PAGE_${part}[] = {${bytes}0};\n")
endforeach()
file(WRITE ${OUTPUT} "${source}")
