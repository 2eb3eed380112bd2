# À chaque push, GitLab compile le projet et lance ses tests.
default:
  image: node:22
  before_script:
    - npm install

compilation:
  script: npm run typecheck

tests:
  script: npm test
