// What the files of alula.model share.
#pragma once

#include "lua/graphics/graphics.h"
#include "render/model_view.h"

extern const Class MODEL_CLASS; // its objects are ModelView structs, each with a reference

int load_model(lua_State *L);
int new_animator(lua_State *L);
int get_node(lua_State *L);
int get_nodes(lua_State *L);
int get_part(lua_State *L);
int get_only(lua_State *L);

// Each raises unless the model has one of that name. A placeholder answers to any name.
const Clip *check_clip(lua_State *L, int index, const char *what, const DrawnModel *drawn);
size_t check_node(lua_State *L, int index, const char *what,
                  const DrawnModel *drawn); // or its number
size_t check_morph(lua_State *L, int index, const char *what, const DrawnModel *drawn); // the first

// Both take the arguments of a method: a joint's name, or the options of a draw, at index 2.
int push_joint(lua_State *L, const char *what, const ModelView *view, const Affine *places);
int draw_model(lua_State *L, const char *function, const ModelView *view, const Affine *places);
