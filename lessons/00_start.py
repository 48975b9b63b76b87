# %% [markdown]
# # 0. Start here
#
# **How do you draw the best line through a cloud of points, and how far should you trust it?**
#
# The answer is called least squares. It is used to weigh the evidence in a clinical trial, to price
# a house and to turn satellite signals into a position on a map. It is also the place where three
# subjects meet. Linear algebra says what the best line is. Numerical analysis says how to compute
# it on a machine that rounds every number. Statistics says what it does and does not tell you about
# the world. This book teaches the part of each that you need, from the beginning.
#
# ## Who it is for
#
# You need school algebra: solving a pair of equations, multiplying out brackets, square roots and
# Pythagoras. You need a little Python: variables, lists, `for`, `if` and `def`. You do not need
# calculus, probability or numpy. Each is explained where it first matters.
#
# ## Setting up
#
# On the book's web site there is nothing to set up. Each exercise has an editor at the end of its
# chapter, which does the work of the commands below, and every example is shown with its output.
#
# To work on your own computer, open a terminal in your copy of the project, and type `./run.sh`. It
# makes an environment, runs the whole book and writes its figures. After that, `./run.sh` followed
# by some words does the same as the command `linreg-scratch`, which is the name that the book uses.
# To type the book's code yourself, enter `. .venv/bin/activate` once in each new terminal. Then
# `python` starts a Python that knows numpy and the package, and `linreg-scratch` works too. On
# Windows, follow the few lines in the README, which do the same.
#
# If all is well, this code fits a line to the weights and fuel economies of some real cars:

# %%
import linreg_scratch as ls

cars = ls.load_dataset("auto_mpg")
print(ls.equation(ls.ols("mpg ~ weight", cars), digits=3))

# %% [markdown]
# By the end of chapter 6 you will have written every step behind that answer yourself.
#
# ## Ways to read
#
# ```text
# linreg-scratch lessons                      list the chapters
# linreg-scratch lessons vectors              read one in the terminal, by name or number
# linreg-scratch lessons vectors --answers    the same, with the answers shown
# ./run.sh serve                              read it in your browser
# ```
#
# In the terminal, code is marked with a bar at the left, and its output follows. Each figure is
# written to the folder `figures`, and the text gives its file name, its caption and a description.
# The web pages have typeset mathematics, figures that you can drag, and a notebook for each
# chapter. Building them needs the program Node.js. Each chapter is also a plain Python file in
# `lessons`, which you can copy, change and run.
#
# ## How to work
#
# Keep a pencil beside you. Each chapter works one small example by hand, and you will learn most by
# doing it before you read it. Where the text says *Predict*, stop and commit yourself to a guess.
# Every question has a worked answer, which stays hidden until you ask for it.
#
# Most chapters end by asking you to write the algorithm that they have taught. Make your starter
# file once, and check each function as you finish it:
#
# ```text
# linreg-scratch start work
# linreg-scratch check work/solution.py project
# ```
#
# Open `work/solution.py` in any editor. It has an empty function for each exercise, with its task
# and an example. Replace the line `raise NotImplementedError` with your own code. The check tries
# it on many inputs, and if it fails, shows you a small input on which it does. Often it can
# name your mistake. If you are stuck, add `--hint`.
#
# Three rules hold for every exercise. The arguments are numpy arrays, which may hold whole numbers
# or decimals, and may be huge or tiny. You must leave them unchanged. And you may call your own
# earlier functions, but not a library's ready-made solver unless the task says so. If an earlier
# function is wrong or missing, a right one stands in for it, so you can skip chapters.
#
# ## Routes through the book
#
# Chapters 1 to 4 are linear algebra, 5 to 12 are least squares, and 13 to 22 are regression.
# Chapters 23 to 27 are full analyses of real data. Read in order, each needs only those before it.
# For a shorter course, take one of these routes:
#
# - **Linear algebra:** chapters 1 to 6, then 8 and 10. Vectors, elimination, the four subspaces,
#   projections, QR and the singular value decomposition.
# - **Numerical methods:** chapters 1 to 12, then 19 and 21. The ways to solve one problem, and why
#   they give different answers on a computer.
# - **Statistics:** chapters 1 to 6 and 8, the first half of 12, then 13 to 22 and any worked
#   example. Look back at chapter 10 for the decomposition that chapter 21 uses.
#
# When you meet a word or a symbol that you have forgotten, `linreg-scratch lessons glossary` and
# `linreg-scratch lessons notation` say what it means and where it was taught.
