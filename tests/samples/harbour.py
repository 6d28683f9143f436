# Makes harbour.glb with Blender 3.4: blender --background --python harbour.py
import math
import os

import bpy

bpy.ops.wm.read_factory_settings(use_empty=True)


def add(operator, name, properties=None, **options):
    operator(**options)
    made = bpy.context.object
    made.name = name
    for key, value in (properties or {}).items():
        made[key] = value
    return made


def paint(target, **inputs):
    material = bpy.data.materials.new(target.name)
    material.use_nodes = True
    shader = material.node_tree.nodes["Principled BSDF"]
    for key, value in inputs.items():
        shader.inputs[key.replace("_", " ")].default_value = value
    target.data.materials.append(material)
    return material.node_tree, shader


mesh = bpy.ops.mesh
quay = add(mesh.primitive_cube_add, "Quay", {"surface": "ground"}, location=(0, 0, -1))
quay.scale = (20, 20, 1)
tree, shader = paint(quay, Base_Color=(0.4, 0.35, 0.3, 1), Roughness=0.9)
image = bpy.data.images.new("ridges", 64, 64, is_data=True)
leans = [0.6 * math.sin(i * math.pi / 4) for i in range(64 * 64)]
image.pixels = [part for x in leans for part in (0.5 + x / 2, 0.5, 0.5 + math.sqrt(1 - x * x) / 2, 1)]
image.pack()
texture, bend = tree.nodes.new("ShaderNodeTexImage"), tree.nodes.new("ShaderNodeNormalMap")
texture.image = image
tree.links.new(texture.outputs["Color"], bend.inputs["Color"])
tree.links.new(bend.outputs["Normal"], shader.inputs["Normal"])

tower = add(mesh.primitive_cylinder_add, "Tower", {"floors": 3}, vertices=12, radius=2, depth=10, location=(8, 6, 5))
paint(tower, Base_Color=(0.7, 0.3, 0.2, 1))
dome = add(mesh.primitive_uv_sphere_add, "Dome", segments=16, ring_count=8, radius=2.2, location=(0, 0, 6))
dome.parent = tower
bpy.ops.object.shade_smooth()
paint(dome, Base_Color=(1, 0.7, 0.25, 1), Metallic=1, Roughness=0.2)

flag = add(mesh.primitive_cube_add, "Flag", {"collide": 0}, location=(-6, 4, 3))
paint(flag, Base_Color=(0, 0, 0, 1), Emission=(0.1, 1, 0.4, 1), Emission_Strength=2)
flag.shape_key_add(name="Basis")
tall = flag.shape_key_add(name="Tall")
for point in tall.data:
    point.co.z *= 3
for frame, value in ((0, 0), (24, 1)):
    tall.value = value
    tall.keyframe_insert("value", frame=frame)
tall.value = 0

hoop = add(mesh.primitive_torus_add, "Hoop", {"kind": "hoop", "radius": 3.5, "golden": 1},
           major_segments=8, minor_segments=4, location=(0, 12, 6))
hoop.rotation_euler = (0, 0, math.pi / 2)
lamp = add(bpy.ops.object.light_add, "Lamp", type="POINT", location=(1, 2, 3))
lamp.data.color = (1, 0.214, 0)
camera = add(bpy.ops.object.camera_add, "View", location=(0, -22, 8), rotation=(math.radians(82), 0, 0))
camera.data.lens = 24

bpy.context.scene.frame_set(0)
bpy.ops.export_scene.gltf(filepath=os.path.splitext(os.path.abspath(__file__))[0] + ".glb",
                          export_extras=True, export_cameras=True, export_lights=True)
