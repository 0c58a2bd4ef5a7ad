#pragma once

/* What the launcher says when the files beside it are missing, as they are when it is started inside its zip.
 */
#define NOT_UNZIPPED                                                                  \
  "The game's files are missing. Unzip the whole folder, and start the game there.\n" \
  "ゲームのファイルが見つかりません。zip をすべて展開してから起動してください。"

/* Ruby's function of that name. Each system defines it. */
void* ruby_function(const char* name);

/* Runs Ruby as if the lines of `options_file` came before the program's own arguments.
 * Gives its exit status, or -1 if the file cannot be read. */
int run_ruby(const char* options_file, int argc, char** argv);
